package dev.baton.wechat.pay;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.money.bill.Bill;
import dev.baton.platform.spreadsheet.TextFile;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses WeChat's trade bill line by line, and checks the rows against the bill's summary row. */
final class TradeBill {
    private static final int MAX_LINES = 200_000;
    private static final String COUNT = "总交易单数";

    /**
     * Maps each total in the summary row to the column that it sums, for both the current and the older bill layout.
     */
    private static final Map<String, String> TOTALS = Map.of(
            "订单总金额", "订单金额",
            "应结订单总金额", "应结订单金额",
            "申请退款总金额", "申请退款金额",
            "退款总金额", "退款金额",
            "总交易额", "总金额",
            "总退款金额", "退款金额");

    private record DatedLine(LocalDate day, Bill.Line line) {}

    private final String merchantId;
    private final List<DatedLine> lines = new ArrayList<>();
    private final SortedMap<LocalDate, Integer> rowsByDay = new TreeMap<>();
    private final Map<String, Fen> sums = new HashMap<>();

    /**
     * The first error in each column. Errors are thrown only at the end, so that a truncated bill is reported as
     * truncated rather than as having a bad last row.
     */
    private final Map<String, Refusal> faults = new LinkedHashMap<>();

    private List<String> header = List.of();
    private List<String> summaryHeader = List.of();
    private @Nullable BillRow summary;
    private int rows;
    private char separator = ',';

    /** @param merchantId the merchant that the bill must belong to; blank to skip this check */
    TradeBill(TextFile text, String merchantId) {
        this.merchantId = merchantId;
        text.forEachLine(this::take);
        if (header.isEmpty()) {
            throw Refusal.invalid(
                    "file",
                    "不是微信支付交易账单：找不到“%s”表头",
                    "is not a WeChat Pay trade bill: it has no column %s",
                    BillRow.TRANSACTION);
        }
        checkAgainstSummary();
    }

    /**
     * {@code day} is required if the bill has no rows. Otherwise it is optional, but must be the date of at least one
     * row.
     */
    Bill uploadedFor(@Nullable LocalDate day) {
        Optional<BillDays> days = day == null
                ? BillDays.of(rowsByDay)
                : Optional.of(new BillDays(day, day)).filter(named -> rows == 0 || rowsByDay.containsKey(day));
        return of(days.orElseThrow(() -> Refusal.invalid("date", "须为账单的日期", "must be the day of the bill")));
    }

    Bill fetchedFor(LocalDate day) {
        return of(new BillDays(day, day));
    }

    private Bill of(BillDays days) {
        List<Bill.Movement> covers = Stream.of(Bill.Movement.values())
                .filter(movement -> movement == Bill.Movement.PAYMENT
                        ? !header.contains(BillRow.REFUND_TIME)
                        : header.contains(BillRow.REFUND))
                .toList();
        return new Bill(
                days.first(),
                days.last(),
                covers,
                rows,
                lines.stream().map(DatedLine::line).toList(),
                lines.stream()
                        .filter(dated -> !days.include(dated.day()))
                        .map(DatedLine::line)
                        .toList());
    }

    private void take(String line, int number) {
        if (number > MAX_LINES) {
            throw Code.TOO_LARGE.because("账单不能超过 %s 行", "A bill must not exceed %s lines", MAX_LINES);
        }
        if (header.isEmpty() && line.contains(BillRow.TRANSACTION)) {
            separator = TextFile.SEPARATORS.stream()
                    .filter(each -> line.indexOf(each) >= 0)
                    .findFirst()
                    .orElse(separator);
        }
        List<String> cells = BillRow.split(line, separator);
        if (cells.stream().allMatch(String::isEmpty)) {
            return;
        }
        if (header.isEmpty()) {
            header = cells.contains(BillRow.TRANSACTION) ? cells : header;
        } else if (summary != null) {
            throw Refusal.invalid(
                    "file", "在汇总行之后还有内容，请一次上传一份账单", "goes on after its summary row; upload one bill at a time");
        } else if (!summaryHeader.isEmpty()) {
            summary = new BillRow(number, summaryHeader, cells);
        } else if (cells.contains(COUNT)) {
            summaryHeader = cells;
        } else {
            rows++;
            add(new BillRow(number, header, cells));
        }
    }

    private void add(BillRow row) {
        for (String column : Set.copyOf(TOTALS.values())) {
            if (row.has(column)) {
                noting(column, () -> sums.merge(column, row.yuan(column), Fen::plus));
            }
        }
        noting(BillRow.TRANSACTION, () -> {
            if (!merchantId.isBlank() && row.has("商户号") && !row.text("商户号").equals(merchantId)) {
                throw row.fault("商户号", "是别的商户", "is another merchant's");
            }
            LocalDate day = row.day();
            rowsByDay.merge(day, 1, Integer::sum);
            row.line().ifPresent(line -> lines.add(new DatedLine(day, line)));
        });
    }

    /** Runs {@code reading} and records its error under the column. Skips a column that already has an error. */
    private void noting(String column, Runnable reading) {
        try {
            if (!faults.containsKey(column)) {
                reading.run();
            }
        } catch (Refusal fault) {
            faults.put(column, fault);
        }
    }

    private void checkAgainstSummary() {
        BillRow totals = summary;
        if (totals == null || totals.cells().size() < totals.header().size()) {
            throw Refusal.invalid(
                    "file", "不完整：末尾缺少汇总行，请重新下载", "is cut short: its summary row is missing; download it again");
        }
        if (!totals.yuan(COUNT).equals(Fen.of(100).times(rows))) {
            throw Refusal.invalid(
                    "file",
                    "不完整：有 %s 行，汇总行却是 %s",
                    "is incomplete: it has %s rows and its summary says %s",
                    rows,
                    totals.text(COUNT));
        }
        TOTALS.forEach((total, column) -> {
            if (totals.has(total) && header.contains(column)) {
                raise(column);
                if (!sums.getOrDefault(column, Fen.ZERO).equals(totals.yuan(total))) {
                    throw totals.fault(total, "与各行之和不符", "is not the sum of the rows");
                }
            }
        });
        raise(BillRow.TRANSACTION);
    }

    private void raise(String column) {
        Refusal fault = faults.get(column);
        if (fault != null) {
            throw fault;
        }
    }
}
