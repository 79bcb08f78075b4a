package dev.baton.wechat;

import dev.baton.bill.Bill;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.core.Sentence;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads WeChat's daily trade bill by its headers, and holds it to its own summary row. */
final class TradeBill {
    private static final String TRANSACTION = "微信订单号";
    private static final String REFUND = "商户退款单号";
    private static final String REFUND_TIME = "退款申请时间";
    private static final String COUNT = "总交易单数";

    /** A total and the column that it sums, in the current layout and the older one. */
    private static final Map<String, String> TOTALS = Map.of(
            "订单总金额", "订单金额", "应结订单总金额", "应结订单金额", "申请退款总金额", "申请退款金额", "退款总金额", "退款金额", "总交易额", "总金额", "总退款金额", "退款金额");

    private record Row(int number, List<String> header, List<String> cells) {
        boolean has(String column) {
            return header.contains(column);
        }

        /** From the first of these columns that the bill has. */
        String text(String... columns) {
            int index = Stream.of(columns)
                    .mapToInt(header::indexOf)
                    .filter(found -> found >= 0)
                    .findFirst()
                    .orElseThrow(() -> Refusal.invalid("file", "缺少“%s”列", "lacks the column %s", columns[0]));
            return index < cells.size() ? cells.get(index) : "";
        }

        Fen yuan(String... columns) {
            String text = text(columns);
            if (!text.matches("-?[0-9]{1,12}(\\.[0-9]{1,2}0*)?")) {
                throw fault(columns[0], "不是精确到分的金额", "is no amount in whole fen");
            }
            return Fen.of(new BigDecimal(text).movePointRight(2).longValueExact());
        }

        String id(String column) {
            if (!text(column).matches("[\\w|*@-]{1,128}")) {
                throw fault(column, "不是单号（可能已被表格软件改写）", "is no number (a spreadsheet may have rounded it)");
            }
            return text(column);
        }

        LocalDate day() {
            try {
                return LocalDate.parse(
                        text(REFUND_TIME, "交易时间").replace('/', '-').replaceFirst(" .*", ""),
                        DateTimeFormatter.ofPattern("uuuu-M-d"));
            } catch (DateTimeException unreadable) {
                throw fault("交易时间", "不是时间", "is no time");
            }
        }

        Refusal fault(String column, String zh, String en) {
            return Refusal.invalid(
                    "file", "第 %s 行的“%s”%s", "has in row %s a %s that %s", number, column, new Sentence(zh, en));
        }
    }

    private TradeBill() {}

    /**
     * @param day needed for a bill without rows; any other must lie within it
     * @param merchantId whose bill it must be, unless blank
     */
    static Bill read(String text, @Nullable LocalDate day, String merchantId) {
        List<List<String>> table = text.lines().map(TradeBill::cells).toList();
        int header = find(table, TRANSACTION)
                .orElseThrow(() -> Refusal.invalid(
                        "file", "不是微信支付交易账单：找不到“%s”表头", "is no WeChat Pay trade bill: no header says %s", TRANSACTION));
        int summary = find(table, COUNT).filter(index -> index > header).orElseThrow(TradeBill::cutShort);
        List<Row> rows = under(table, header, summary);
        check(rows, under(table, summary, table.size()), merchantId);

        List<LocalDate> days = Stream.concat(
                        Stream.ofNullable(day), rows.stream().map(Row::day))
                .distinct()
                .sorted()
                .toList();
        if (days.isEmpty() || (day != null && days.size() > 1)) {
            throw Refusal.invalid("date", "须为账单的日期", "must be the day of the bill");
        }
        List<String> columns = table.get(header);
        List<Bill.Movement> covers = Stream.of(Bill.Movement.values())
                .filter(movement ->
                        movement == Bill.Movement.PAYMENT ? !columns.contains(REFUND_TIME) : columns.contains(REFUND))
                .toList();
        return new Bill(
                days.get(0),
                days.get(days.size() - 1),
                covers,
                rows.size(),
                rows.stream().flatMap(row -> line(row).stream()).toList());
    }

    /** Not CSV: there is no quoting, and each cell below a header begins with a backtick. */
    private static List<String> cells(String line) {
        String bare = line.strip().replaceFirst(",++$", "");
        return bare.isEmpty()
                ? List.of()
                : Stream.of(bare.startsWith("`") ? bare.substring(1).split(",`", -1) : bare.split(",", -1))
                        .map(String::strip)
                        .toList();
    }

    private static Optional<Integer> find(List<List<String>> table, String title) {
        return IntStream.range(0, table.size())
                .filter(index -> table.get(index).contains(title))
                .boxed()
                .findFirst();
    }

    private static List<Row> under(List<List<String>> table, int header, int end) {
        return IntStream.range(header + 1, end)
                .filter(index -> !table.get(index).isEmpty())
                .mapToObj(index -> new Row(index + 1, table.get(header), table.get(index)))
                .toList();
    }

    private static void check(List<Row> rows, List<Row> summaries, String merchantId) {
        if (summaries.isEmpty()
                || summaries.get(0).cells().size() < summaries.get(0).header().size()) {
            throw cutShort();
        }
        if (summaries.size() > 1) {
            throw Refusal.invalid(
                    "file", "在汇总行之后还有内容，请一次上传一份账单", "goes on after its summary row; upload one bill at a time");
        }
        Row summary = summaries.get(0);
        if (!summary.yuan(COUNT).equals(Fen.of(100).times(rows.size()))) {
            throw Refusal.invalid(
                    "file",
                    "不完整：有 %s 行，汇总行却是 %s",
                    "is not whole: it has %s rows and its summary says %s",
                    rows.size(),
                    summary.text(COUNT));
        }
        TOTALS.forEach((total, column) -> {
            if (summary.has(total)
                    && rows.stream().allMatch(row -> row.has(column))
                    && !rows.stream()
                            .map(row -> row.yuan(column))
                            .reduce(Fen.ZERO, Fen::plus)
                            .equals(summary.yuan(total))) {
                throw summary.fault(total, "与各行之和不符", "is not the sum of the rows");
            }
        });
        rows.stream()
                .filter(row -> !merchantId.isBlank()
                        && row.has("商户号")
                        && !row.text("商户号").equals(merchantId))
                .findFirst()
                .ifPresent(foreign -> {
                    throw foreign.fault("商户号", "是别的商户", "is another merchant's");
                });
    }

    /** Gross amounts come first: what is settled can be less where the payer had a coupon. */
    private static Optional<Bill.Line> line(Row row) {
        return switch (row.text("交易状态")) {
            case "SUCCESS" ->
                Optional.of(new Bill.Line(
                        Bill.Movement.PAYMENT,
                        row.id(TRANSACTION),
                        row.id("商户订单号"),
                        row.yuan("订单金额", "总金额", "应结订单金额")));
            case "REFUND" ->
                row.has("退款状态") && row.text("退款状态").equals("FAIL")
                        ? Optional.empty()
                        : Optional.of(new Bill.Line(
                                Bill.Movement.REFUND,
                                WechatRefunds.ourNumber(row.id(REFUND)),
                                row.id("商户订单号"),
                                row.yuan("申请退款金额", "退款金额")));
            case "REVOKED" -> Optional.empty();
            default -> throw row.fault("交易状态", "无法识别", "is unknown");
        };
    }

    private static Refusal cutShort() {
        return Refusal.invalid(
                "file", "不完整：末尾缺少汇总行，请重新下载", "is cut short: its summary row is missing; download it again");
    }
}
