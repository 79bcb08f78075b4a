package dev.baton.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.support.BatonTest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RecordTableTest extends BatonTest {

    enum Size {
        SMALL,
        LARGE
    }

    record Place(String address, double latitude) {}

    record Line(String dish, int portions) {}

    record Parcel(
            Id id,
            Size size,
            Fen fee,
            Duration keepFor,
            Bilingual label,
            @Nullable Place pickup,
            List<String> tags,
            List<Line> lines,
            @Nullable Instant due) {}

    private static final Parcel FULL = new Parcel(
            new Id("007"),
            Size.LARGE,
            Fen.of(350),
            Duration.ofHours(2),
            new Bilingual("易碎", "Fragile"),
            new Place("东门", 30.5),
            List.of("a, b", "{c}"),
            List.of(new Line("奶茶", 2)),
            Instant.parse("2026-03-01T04:05:06Z"));
    private static final Parcel BARE = new Parcel(
            new Id("007"),
            Size.LARGE,
            Fen.of(350),
            Duration.ofHours(2),
            FULL.label(),
            null,
            List.of(),
            List.of(),
            null);

    private final Jdbc jdbc = baton.bean(Jdbc.class);
    private final RecordTable<Parcel> parcels =
            jdbc.table("parcel", "id", new RecordMapper<>(Parcel.class, "pickup_* as pickup", "due_at as due"));

    private void withTable(Runnable test) {
        baton.bean(Transactions.class).run(() -> {
            jdbc.sql("""
                            create temporary table parcel (id text primary key, size text, fee_fen bigint, keep_for_seconds int,
                                label_zh text, label_en text, pickup_address text, pickup_latitude float8, tags text[],
                                lines jsonb, due_at timestamptz) on commit drop""").update();
            test.run();
            return true;
        });
    }

    @Test
    void aRecordIsReadAsItWasWritten() {
        for (Parcel parcel : List.of(FULL, BARE)) {
            withTable(() -> {
                parcels.insert(parcel);
                assertThat(parcels.find(parcel.id())).contains(parcel);
            });
        }
    }

    @Test
    void anUpdateLeavesTheColumnsThatItDidNotChange() {
        withTable(() -> {
            parcels.insert(FULL);
            jdbc.sql("update parcel set fee_fen = 900").update();

            parcels.update(FULL, BARE);

            assertThat(parcels.find(FULL.id()).orElseThrow())
                    .returns(Fen.of(900), Parcel::fee)
                    .usingRecursiveComparison()
                    .ignoringFields("fee")
                    .isEqualTo(BARE);
        });
    }

    @Test
    void theSumOfNoAmountsIsZero() {
        withTable(() -> assertThat(jdbc.sql("select sum(fee_fen) from parcel").single(Fen.class))
                .isEqualTo(Fen.ZERO));
    }

    @Test
    void aColumnForAComponentThatDoesNotExistIsRefusedAtOnce() {
        assertThatThrownBy(() -> new RecordMapper<>(Parcel.class, "due_at as deadline"))
                .hasMessageContaining("deadline");
    }

    @Test
    void aRecordWithHalfOfTheKeyUpdatesNothing() {
        RecordTable<Line> lines = jdbc.table("line", "order_no, dish", new RecordMapper<>(Line.class));

        assertThatThrownBy(() -> lines.update(new Line("奶茶", 1), new Line("奶茶", 2)))
                .hasMessageContaining("key");
    }
}
