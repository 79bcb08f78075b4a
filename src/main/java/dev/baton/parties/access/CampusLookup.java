package dev.baton.parties.access;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.CampusChoice;
import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Finds the campus of an order, or of a task, ticket, refund or withdrawal, by its number. */
@Repository
public class CampusLookup {

    private final Jdbc jdbc;

    CampusLookup(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    /** Numbers that belong to no campus, or to nothing, are left out. */
    public Map<String, Id> campusesOf(List<String> numbers) {
        return jdbc
                .sql(
                        "select number, campus from unnest(?::text[]) number, campus_of(number) campus where campus is not null")
                .param(numbers.stream().distinct().toList())
                .list((row, n) -> Map.entry(row.getString("number"), Rows.id(row, "campus")))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public Id campusOf(OrderNo errand) {
        return requireNonNull(campusesOf(List.of(errand.value())).get(errand.value()));
    }

    /** Refuses another campus's number, in whichever case and width it was typed. */
    public void requireWithin(CampusScope scope, String typed) {
        if (scope.isLimited()) {
            String folded = TypedInput.fold(typed);
            List<String> spellings = Stream.of(TypedInput.tidy(typed), folded, folded.toLowerCase(Locale.ROOT))
                    .distinct()
                    .toList();
            if (!TypedInput.isText(typed) || !within(scope, spellings).equals(spellings)) {
                throw notHere();
            }
        }
    }

    /** Leaves out the numbers of other campuses. */
    public List<String> within(CampusScope scope, List<String> numbers) {
        return within(scope, numbers, number -> number);
    }

    public List<String> within(CampusChoice choice, List<String> numbers) {
        Map<String, Id> campuses = choice.equals(CampusChoice.ALL) ? Map.of() : campusesOf(numbers);
        return numbers.stream()
                .filter(number -> choice.covers(campuses.get(number)))
                .toList();
    }

    /** Whether no campus is picked, or one of the merchant's latest orders went there. */
    public boolean isServed(CampusChoice choice, Id merchantId) {
        return choice.picked() == null
                || (choice.covers(choice.picked()) && jdbc.exists("""
                select from (select order_no from orders where merchant_id = ? order by position desc limit 1000) latest
                join errand using (order_no) where lower(campus_id) = lower(?)""", merchantId, choice.picked()));
    }

    /** Leaves out what has a number of another campus. */
    public <T> List<T> within(CampusScope scope, List<T> all, Function<T, @Nullable String> numberOf) {
        if (!scope.isLimited()) {
            return all;
        }
        Map<String, Id> campuses =
                campusesOf(all.stream().map(numberOf).filter(Objects::nonNull).toList());
        return all.stream()
                .filter(each -> scope.covers(campuses.get(numberOf.apply(each))))
                .toList();
    }

    /** Refuses another campus's rider, and a customer who has no order in the scope. Merchants belong to no campus. */
    public void requireWithin(CampusScope scope, Caller person) {
        if (scope.isLimited() && isOutside(scope.campusIds(), person)) {
            throw notHere();
        }
    }

    private boolean isOutside(List<Id> campusIds, Caller person) {
        return switch (person.role()) {
            case COURIER ->
                jdbc.exists("select from courier where id = ? and campus_id <> all (?)", person.subject(), campusIds);
            // Every dispatcher may see a customer who has only rides, but not one who also has errands on another
            // campus.
            case CUSTOMER ->
                !jdbc.exists(
                        "select from orders left join errand using (order_no) where customer_id = ? having count(*) > 0 and coalesce(bool_or(campus_id = any (?)), true)",
                        person.subject(),
                        campusIds);
            case MERCHANT, DISPATCHER, ADMIN -> false;
        };
    }

    private static Refusal notHere() {
        return Code.NOT_FOUND.because("您负责的校区没有这条记录", "Your campuses have no such record");
    }
}
