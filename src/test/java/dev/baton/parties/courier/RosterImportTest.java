package dev.baton.parties.courier;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Thorough;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RosterImportTest extends BatonTest {

    private static final String HEADER = "编号,姓名,手机号,类型,校区,已审核\n";
    private static final String ROSTER = HEADER + "8003,甲一,13800000003,骑手,east,是\n0081,乙二,13900000081,司机,,否\n";
    private static final List<String> READ =
            List.of("8003 甲一 13800000003 RIDER east true", "0081 乙二 13900000081 DRIVER null false");

    @BeforeEach
    void theCampusEast() {
        baton.operator.openCampus("east", "东校区");
    }

    private Reply preview(byte[] file, String charset) {
        return admin.upload("/couriers/imports?dryRun=true&charset=" + charset, file);
    }

    private Reply load(String csv) {
        return admin.upload("/couriers/imports", csv.getBytes(UTF_8));
    }

    private static List<String> rejected(Reply reply) {
        return reply.ok().list("rejected").stream()
                .map(error -> error.path("row") + " " + error.path("message").asText())
                .toList();
    }

    private static byte[] workbook(Consumer<Workbook> content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var workbook = new Workbook(bytes, "test", "1.0")) {
            content.accept(workbook);
        }
        return bytes.toByteArray();
    }

    private static void rosterAsExcelTypesIt(Worksheet sheet) {
        sheet.value(0, 0, "秋季名单");
        String[] header = HEADER.strip().split(",", -1);
        IntStream.range(0, 6).forEach(i -> sheet.value(2, i + 1, header[i]));
        sheet.value(3, 1, 8003);
        sheet.value(3, 2, "甲一");
        sheet.value(3, 3, 1.3800000003E10);
        sheet.value(3, 4, "骑手");
        sheet.value(3, 5, "东校区");
        sheet.value(3, 6, true);
        sheet.value(5, 1, 81);
        sheet.style(5, 1).format("0000").set();
        sheet.value(5, 2, "乙二");
        sheet.value(5, 3, "139 0000 0081");
        sheet.value(5, 4, "司机");
        sheet.value(5, 6, false);
    }

    static Stream<Arguments> waysToSaveIt() throws IOException {
        return Stream.of(
                arguments(ROSTER.getBytes(UTF_8), ""),
                arguments(
                        "id,name,phone,kind,campusId,approved\r8003,甲一,13800000003,rider,EAST,TRUE\r0081,乙二,13900000081,Driver,,no"
                                .getBytes(UTF_8),
                        ""),
                arguments(
                        ("\uFEFF秋季名单,,,\r\n,,,\r\n" + HEADER + "８００３,　甲一 ,+86 138-0000-0003,骑手,east,是\n,,,\n\n" + HEADER
                                        + "\"=\"\"0081\"\"\",乙二,１３９００００００８１,司机,,否\n")
                                .getBytes(UTF_8),
                        ""),
                arguments(
                        "备注,Phone (mobile),姓名*,Campus ID,工号,类型,已审核\n\"a,\nb\",13800000003,甲一,east,8003,骑手,1\n,13900000081,乙二,,'0081,司机,0"
                                .getBytes(UTF_8),
                        ""),
                arguments(("sep=;\n" + ROSTER.replace(',', ';')).getBytes(UTF_8), ""),
                arguments(ROSTER.getBytes(Charset.forName("GBK")), "gbk"),
                arguments(("\uFEFF" + ROSTER.replace(',', '\t')).getBytes(StandardCharsets.UTF_16LE), "UTF-16"),
                arguments(
                        workbook(book -> {
                            book.newWorksheet("说明").value(0, 0, "见下一页");
                            rosterAsExcelTypesIt(book.newWorksheet("名册"));
                        }),
                        ""));
    }

    @ParameterizedTest
    @MethodSource("waysToSaveIt")
    void eachReadsTheSame(byte[] file, String charset) {
        Reply reply = preview(file, charset);

        assertThat(rejected(reply)).isEmpty();
        assertThat(reply.list("preview"))
                .extracting(courier -> Stream.of("id", "name", "phone", "kind", "campusId", "approved")
                        .map(field -> courier.path(field).asText())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(READ);
        assertRefused(admin.get("/couriers/8003"), 404, "NOT_FOUND");
    }

    static Stream<Arguments> unreadable() throws IOException {
        byte[] xlsx = workbook(book -> rosterAsExcelTypesIt(book.newWorksheet("a")));
        return Stream.of(
                arguments(ROSTER.getBytes(Charset.forName("GBK")), "", "不是 UTF-8 编码。中文 Excel 保存的 CSV 请选编码 GBK"),
                arguments(ROSTER.getBytes(UTF_8), "GBK", "文件是 UTF-8"),
                arguments(ROSTER.getBytes(UTF_8), "latin1", "须为以下之一"),
                arguments(new byte[0], "", "找不到表头"),
                arguments(ROSTER.substring(HEADER.length()).getBytes(UTF_8), "", "找不到表头"),
                arguments(("电话," + ROSTER).getBytes(UTF_8), "", "两次"),
                arguments(ROSTER.replace("乙二", "\"乙二").getBytes(UTF_8), "", "第 3 行的引号"),
                arguments(HexFormat.of().parseHex("d0cf11e0a1b11ae10000"), "", "xls"),
                arguments(Arrays.copyOf(xlsx, xlsx.length / 2), "", "不是完整的 xlsx"),
                arguments(
                        workbook(book -> Stream.of("东", "西")
                                .map(book::newWorksheet)
                                .forEach(RosterImportTest::rosterAsExcelTypesIt)),
                        "",
                        "东, 西"));
    }

    @ParameterizedTest
    @MethodSource("unreadable")
    void aFileThatCannotBeReadNamesTheCause(byte[] file, String charset, String cause) {
        Reply reply = preview(file, charset);
        assertRefused(reply, 400, "INVALID_REQUEST");
        assertThat(reply.text("detail")).contains(cause);
    }

    @Test
    void badRowsAreNamedAndTheGoodOnesTaken() {
        Reply reply = load(HEADER + """
                8101,甲,13800000003,骑手,east,是
                8102,乙,1.38E+10,骑手,east,是

                8103,丙,13800000006,骑手,nowhere,是
                8101,丁,13800000007,骑手,east,是
                8104,??,13800000008,骑手,east,是
                8105,戊,13800000009,骑手,,是
                8106,己,13800000010,骑手,east,也许
                8107,,13800000011,司机,,是
                ,庚,13800000012,司机,,是
                """);

        assertThat(reply.number("created")).isOne();
        assertThat(rejected(reply))
                .zipSatisfy(
                        List.of(
                                "3 手机号：已被表格软件四舍五入",
                                "5 校区：没有这个校区",
                                "6 编号：与第 2 行重复",
                                "7 姓名：在保存时已损坏",
                                "8 校区：骑手必须填写",
                                "9 已审核：须为",
                                "10 姓名：必须填写",
                                "11 编号：必须填写"),
                        (said, start) -> assertThat(said).startsWith(start));
    }

    @Test
    void importingAgainIsSafe() {
        String roster = HEADER + "0091,甲,13800000091,骑手,east,是\n";
        Reply first = admin.withKey("roster").upload("/couriers/imports", roster.getBytes(UTF_8));
        admin.put("/couriers/0091", json("accountBlocked", true, "capacity", 3)).ok();

        Reply replay = admin.withKey("roster").upload("/couriers/imports", roster.getBytes(UTF_8));
        assertThat(List.of(
                        first.number("created"),
                        replay.number("created"),
                        load(roster).number("created"),
                        load(roster).number("unchanged")))
                .containsExactly(1L, 1L, 0L, 1L);
        assertThat(replay.outcome()).isEqualTo("duplicate");
        assertThat(rejected(load(roster.replace("\n0091,", "\n91,"))))
                .singleElement()
                .asString()
                .contains("丢了前导零的 0091");
        assertThat(load("id,name\n0091,改名").number("updated")).isOne();
        Reply stored = admin.get("/couriers/0091");
        assertThat(List.of(stored.text("name"), stored.text("accountBlocked"), stored.text("capacity")))
                .containsExactly("改名", "true", "3");
        assertRefused(
                admin.withKey("roster").upload("/couriers/imports", ROSTER.getBytes(UTF_8)), 422, "REQUEST_CONFLICT");
    }

    @Test
    @Thorough
    void theLimitsAreExact() throws IOException {
        String full = HEADER
                + IntStream.range(0, 50_000)
                        .mapToObj(i -> "bulk" + i + ",某某," + (15_000_000_000L + i) + ",司机,,否\n")
                        .collect(Collectors.joining());
        assertThat(load(full).number("created")).isEqualTo(50_000);
        baton.sql.sql("analyze courier").update();
        assertRefused(load(full + "one-more,某某,13800000000,司机,,否"), 413, "TOO_LARGE");
        assertRefused(preview(new byte[(10 << 20) + 1], ""), 413, "TOO_LARGE");

        var bomb = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bomb)) {
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            for (int i = 0; i < 65; i++) {
                zip.write(new byte[1 << 20]);
            }
        }
        assertRefused(preview(bomb.toByteArray(), ""), 413, "TOO_LARGE");
        assertInvalid(admin.post("/couriers/imports", "{}"), "file");
        assertRefused(dispatcher.client().upload("/couriers/imports", ROSTER.getBytes(UTF_8)), 403, "FORBIDDEN");
    }
}
