package dev.baton.parties.courier;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.RawXlsx;
import dev.baton.support.Town;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ways of saving a roster that are easy to read wrongly without a word. */
class RosterMisreadsTest extends BatonTest {
    private static final String HEADER = RawXlsx.row("", "编号", "姓名", "手机号", "类型", "校区", "已审核");

    private final String one = Town.unique("a");
    private final String two = Town.unique("b");
    private final String phone = Town.uniquePhone();
    private final String otherPhone = Town.uniquePhone();

    private static String data(String... rows) {
        return "<sheetData>" + String.join("", rows) + "</sheetData>";
    }

    private static String merged(String... ranges) {
        return Stream.of(ranges)
                .map(range -> "<mergeCell ref='" + range + "'/>")
                .collect(Collectors.joining("", "<mergeCells>", "</mergeCells>"));
    }

    private String first(String attributes, String name) {
        return RawXlsx.row(attributes, one, name, phone, "骑手", town.campus, "是");
    }

    private Reply load(byte[] file) {
        return admin.upload("/couriers/imports", file);
    }

    private Reply load(String csv) {
        return load(csv.getBytes(UTF_8));
    }

    private static List<String> notes(Reply reply, String list) {
        return reply.ok().list(list).stream()
                .map(note -> note.path("row") + " " + note.path("message").asText())
                .toList();
    }

    private void assertFirstIsRead(Reply reply) {
        assertThat(notes(reply, "rejected")).isEmpty();
        Reply stored = admin.get("/couriers/" + one).ok();
        assertThat(Stream.of("name", "phone", "campusId", "approved").map(stored::text))
                .containsExactly("甲一", phone, town.campus, "true");
    }

    @Test
    void aMergedCellCountsForEachOfItsRows() {
        Reply reply = load(
                RawXlsx.of(data(HEADER, first("", "甲一"), RawXlsx.row("", two, "乙二", otherPhone, "骑手", "<c/>", "<c/>"))
                        + merged("E2:E3", "F2:F9")));

        assertFirstIsRead(reply);
        assertThat(admin.get("/couriers/" + two).text("campusId")).isEqualTo(town.campus);
    }

    @Test
    void escapedCarriageReturnsAreNoPartOfAValue() {
        assertFirstIsRead(load(RawXlsx.of(data(
                HEADER,
                RawXlsx.row(
                        "",
                        one + "_x000D_",
                        "<c t='str'><f>A1</f><v>甲一_x000D_\n</v></c>",
                        "<c><v>" + phone + "</v></c>",
                        "骑手",
                        town.campus + "_x000D_",
                        "是")))));
    }

    @Test
    void aHeaderMayTakeTwoRows() {
        String rows = data(
                RawXlsx.row("", "秋季名单"),
                RawXlsx.row("", "编号", "个人信息", "<c/>", "类型", "校区", "已审核"),
                RawXlsx.row("", "<c/>", "姓名", "手机号"),
                first("", "甲一"));

        assertFirstIsRead(load(RawXlsx.of(rows + merged("A1:F1", "A2:A3", "B2:C2", "D2:D3", "E2:E3", "F2:F3"))));
        assertFirstIsRead(load("个人信息,,,类型,校区,已审核\n编号,姓名,手机号,,,\n%s,甲一,%s,骑手,%s,是".formatted(one, phone, town.campus)));
    }

    @Test
    void aStrictWorkbookWithADateAsIsoTextIsReadAndItsOtherColumnsAreListed() {
        String date = "<c t='d'><v>2026-09-01T00:00:00</v></c>";

        Reply reply = load(RawXlsx.strict(data(
                HEADER.replace("</row>", "<c t='inlineStr'><is><t>入职日期</t></is></c></row>"),
                first("", "甲一").replace("</row>", date + date + "</row>"))));

        assertFirstIsRead(reply);
        assertThat(reply.list("ignoredColumns")).map(JsonNode::asText).containsExactly("入职日期", "H");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            hidden='1' | 甲一                                   | 隐藏
            ""         | <c t='e'><v>#N/A</v></c>               | 公式
            ""         | <c><f>VLOOKUP(A2,B:C,2)</f><v></v></c> | 公式
            ""         | #REF!                                  | 公式
            ""         | =B1                                    | 公式
            ""         | <c t='d'><v>2026-03-01</v></c>         | 日期
            ""         | 同上                                   | 不是名字
            """)
    void aRowThatDoesNotSayWhatItSeemsToIsRefused(String attributes, String name, String cause) {
        assertThat(notes(load(RawXlsx.of(data(HEADER, first(attributes, name)))), "rejected"))
                .singleElement()
                .asString()
                .startsWith("2 ")
                .contains(cause);
        assertRefused(admin.get("/couriers/" + one), 404, "NOT_FOUND");
    }

    @Test
    void headersThatAskAQuestionAreRead() {
        Reply reply = load("编号,是否启用,是否冻结,是否离职\n" + rider.id() + ",否,是,是");

        Reply stored = admin.get("/couriers/" + rider.id());
        assertThat(List.of(stored.text("enabled"), stored.text("accountBlocked")))
                .containsExactly("false", "true");
        assertThat(reply.list("ignoredColumns")).map(JsonNode::asText).containsExactly("是否离职");
    }

    @Test
    void phonesThatCannotBeRightAreNamed() {
        town.change(rider, "phone", otherPhone);
        List<String> phones = List.of("1380000001", "138000000022", phone, phone, otherPhone);

        Reply reply = load("编号,手机号,姓名,类型,已审核\n"
                + phones.stream()
                        .map(each -> Town.unique("d") + "," + each + ",某某,司机,是\n")
                        .collect(Collectors.joining()));

        assertThat(notes(reply, "rejected"))
                .zipSatisfy(
                        List.of("2 手机号：有 10 位", "3 手机号：有 12 位", "4 手机号：与第 5 行", "5 手机号：与第 4 行"),
                        (said, start) -> assertThat(said).startsWith(start));
        assertThat(notes(reply, "warnings"))
                .singleElement()
                .asString()
                .startsWith("6 ")
                .contains(rider.id());
    }

    @Test
    void aCommaInsideAValueDoesNotCutItShort() {
        assertThat(notes(load("编号,姓名\n" + rider.id() + ",张,伟"), "rejected"))
                .singleElement()
                .asString()
                .contains("多出");
    }

    @Test
    void anAnswerNamesAThousandBadRowsAndCountsAll() {
        Reply reply = load("编号,姓名\n" + "!,x\n".repeat(1_500));

        assertThat(reply.list("rejected")).hasSize(1_000);
        assertThat(reply.number("rejectedCount")).isEqualTo(1_500);
    }

    static Stream<Arguments> refused() {
        String rows = data(HEADER + "<row><c><v>1</v></c></row>".repeat(45_000));
        return Stream.of(
                arguments(400, "HTML", (Supplier<byte[]>)
                        () -> "<html><table><tr><td>编号</td></tr></table>".getBytes(Charset.forName("GBK"))),
                arguments(400, "解压", (Supplier<byte[]>) () -> HexFormat.of().parseHex("1f8b0800")),
                arguments(400, "第 3 行是另一种表头", (Supplier<byte[]>)
                        () -> "编号,启用,冻结\n1,是,否\n编号,冻结,启用\n2,否,是".getBytes(UTF_8)),
                arguments(400, "“姓名”列被隐藏", (Supplier<byte[]>)
                        () -> RawXlsx.of("<cols><col min='2' max='2' hidden='1'/></cols>" + data(HEADER))),
                arguments(413, "32767", (Supplier<byte[]>) () ->
                        RawXlsx.of(data(HEADER, RawXlsx.row("", "a".repeat(5 << 20))))),
                arguments(413, "200000", (Supplier<byte[]>)
                        () -> RawXlsx.of(Collections.nCopies(30, rows).toArray(String[]::new))),
                arguments(413, "65536", (Supplier<byte[]>)
                        () -> ",".repeat(9 << 20).getBytes(UTF_8)),
                arguments(413, "256", (Supplier<byte[]>) () -> ("编号,姓名\n1" + ",x".repeat(300)).getBytes(UTF_8)));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refused")
    void aFileIsRefusedWithItsCauseOrItsLimit(int status, String cause, Supplier<byte[]> file) {
        Reply reply = load(file.get());

        assertThat(reply.status() + " " + reply.text("detail"))
                .startsWith("" + status)
                .contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"编号,姓名,紧急联系人,\n,,关系,电话", "编号,姓名,关系,电话(紧急联系人)"})
    void someoneElsesPhoneIsNotTakenForTheCouriers(String header) {
        Reply reply = load(header + "\n" + rider.id() + ",张伟,母亲," + phone);

        assertThat(reply.body().path("ignoredColumns").toString()).contains("电话");
        assertThat(admin.get("/couriers/" + rider.id()).text("phone")).isNotEqualTo(phone);
    }

    @Test
    void strayQuotationMarksDoNotJoinTwoRows() {
        Reply reply = load("编号,姓名,手机号\n%s,\"a,%s\n9004,b\",%s".formatted(rider.id(), phone, otherPhone));

        assertThat(notes(reply, "rejected")).singleElement().asString().contains("引号");
    }
}
