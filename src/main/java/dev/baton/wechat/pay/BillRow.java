package dev.baton.wechat.pay;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.money.bill.Bill;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.springframework.util.StringUtils;

/** One row of a trade bill, with its cells looked up by column header. */
record BillRow(int number, List<String> header, List<String> cells) {
    static final String TRANSACTION = "微信订单号";
    static final String REFUND = "商户退款单号";
    static final String REFUND_TIME = "退款申请时间";

    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("uuuu-M-d").withResolverStyle(ResolverStyle.STRICT);

    /**
     * Splits a line in WeChat's format (no quoting, and a backtick before each data cell), or in the CSV that a
     * spreadsheet saves it as.
     */
    static List<String> split(String line, char separator) {
        String bare = StringUtils.trimTrailingCharacter(line.strip(), separator);
        if (bare.isEmpty()) {
            return List.of();
        }
        Stream<String> cells = bare.startsWith("`") && !bare.contains(separator + "\"`")
                ? Stream.of(bare.substring(1).split(separator + " ?`", -1))
                : csv(bare, separator).map(cell -> cell.strip().replaceFirst("^`", ""));
        return cells.map(String::strip).toList();
    }

    private static Stream<String> csv(String line, char separator) {
        if (!line.contains("\"")) {
            return Stream.of(line.split(String.valueOf(separator), -1));
        }
        try (CSVParser parser = CSVParser.parse(
                line, CSVFormat.EXCEL.builder().setDelimiter(separator).get())) {
            return parser.iterator().next().stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean has(String column) {
        return header.contains(column);
    }

    /** Returns the cell in the first of these columns that the bill has. */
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
        if (!text.matches("-?[0-9]{1,10}(\\.[0-9]{1,2}0{0,20})?")) {
            throw fault(columns[0], "不是精确到分的金额", "is no amount in whole fen");
        }
        return Fen.of(new BigDecimal(text).movePointRight(2).longValueExact());
    }

    LocalDate day() {
        try {
            return LocalDate.parse(text(REFUND_TIME, "交易时间").replace('/', '-').replaceFirst("[ T].*", ""), DAY);
        } catch (DateTimeException unreadable) {
            throw fault("交易时间", "不是年份在前的时间", "is no time with its year first");
        }
    }

    /**
     * Returns empty if the row moved no money. Gross amounts are preferred, because the settled amount can be lower if
     * the payer used a coupon.
     */
    Optional<Bill.Line> line() {
        if (cells.size() > header.size()) {
            throw Refusal.invalid("file", "第 %s 行比表头多出几格", "has more cells in row %s than in its header", number);
        }
        return switch (text("交易状态")) {
            case "SUCCESS" ->
                Optional.of(new Bill.Line(
                        Bill.Movement.PAYMENT, id(TRANSACTION), id("商户订单号"), yuan("订单金额", "总金额", "应结订单金额")));
            case "REFUND" ->
                has("退款状态") && text("退款状态").equals("FAIL")
                        ? Optional.empty()
                        : Optional.of(new Bill.Line(
                                Bill.Movement.REFUND,
                                WechatRefunds.ourNumber(id(REFUND)),
                                id("商户订单号"),
                                yuan("申请退款金额", "退款金额")));
            case "REVOKED" -> Optional.empty();
            default -> throw fault("交易状态", "无法识别", "is unknown");
        };
    }

    private String id(String column) {
        if (!text(column).matches("[\\w|*@-]{1,128}")) {
            throw fault(column, "不是单号（可能已被表格软件改写）", "is not a number (a spreadsheet may have rounded it)");
        }
        return text(column);
    }

    Refusal fault(String column, String zh, String en) {
        return Refusal.invalid(
                "file", "第 %s 行的“%s”%s", "has in row %s a %s that %s", number, column, new Bilingual(zh, en));
    }
}
