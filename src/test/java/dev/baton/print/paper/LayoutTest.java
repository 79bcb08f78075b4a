package dev.baton.print.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {

    private static Layout.Copy copy(String text, String note, boolean reprint) {
        List<Item> items = List.of(new Item(text, 2, 1200L, null), new Item("豆浆", 1, 350L, null));
        return new Layout.Copy(
                new Ticket("二食堂面馆", items, note, "12号楼", 300L, null, null, null),
                Layout.Kind.ORDER,
                "ORD-20260001",
                OffsetDateTime.parse("2026-09-01T12:05:00+08:00"),
                reprint);
    }

    @Test
    void on58mm() {
        assertThat(copy("招牌红烧牛肉面（大碗，加面加蛋，汤面分开）", "不要香菜❌，¥2 的餐盒不用了，放在 12 号楼门口", true)
                        .on(32)
                        .text())
                .isEqualTo("""
                          补打 REPRINT
                ================================
                           二食堂面馆
                单号 Order ORD-20260001
                时间 Time  2026-09-01 12:05
                送至 To    12号楼
                --------------------------------
                * 招牌红烧牛肉面（大碗，加面加蛋
                  ，汤面分开）       x2    24.00
                * 豆浆               x1     3.50
                --------------------------------
                配送 Delivery               3.00
                合计 Total               ￥30.50
                --------------------------------
                备注 Note
                | 不要香菜×，￥2 的餐盒不用了，
                | 放在 12 号楼门口
                """);
    }

    @Test
    void aCancelSlipHasTheNumberAndTheReasonButNoDishes() {
        var ticket = new Ticket(
                "二食堂面馆",
                List.of(new Item("面", 1, 1L, null)),
                "少辣",
                "12号楼",
                300L,
                17,
                Instant.parse("2026-09-01T10:00:00Z"),
                "牛肉卖完了");

        Sheet slip = new Layout.Copy(
                        ticket,
                        Layout.Kind.CANCELLATION,
                        "ORD-20260001",
                        OffsetDateTime.parse("2026-09-01T17:35:00+08:00"),
                        false)
                .on(32);

        assertThat(slip.rows())
                .filteredOn(row -> row.style() == Sheet.Style.HEADLINE)
                .map(Sheet.Row::text)
                .containsExactly("已取消", "CANCELLED", "#17", "二食堂面馆", "预约 09-01 18:00");
        assertThat(slip.text()).contains("| 牛肉卖完了").doesNotContain("* 面", "合计");
    }

    @Test
    void on80mm() {
        assertThat(copy("牛肉面", "", false).on(48).text()).contains("* 牛肉面" + " ".repeat(29) + "x2    24.00\n");
    }

    @Provide
    Arbitrary<String> anyText() {
        return Arbitraries.oneOf(
                        Arbitraries.strings().all().ofMaxLength(6),
                        Arbitraries.of(
                                "\n合计 Total",
                                "\u001bp00",
                                "\u001dV0",
                                "\u0010\u0014",
                                "<CUT>",
                                "面面面",
                                "       ",
                                "\u2028",
                                "😀"))
                .list()
                .ofMaxSize(25)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "58", tries = 500)
    void noTextOverflowsForgesALineOrCommandsThePrinter(
            @ForAll("anyText") String name,
            @ForAll("anyText") String note,
            @ForAll @IntRange(min = 24, max = 64) int columns) {
        Sheet sheet = copy(name, note, false).on(columns);

        assertThat(sheet.rows()).allSatisfy(row -> {
            assertThat(Glyphs.width(row.text()))
                    .isLessThanOrEqualTo(row.style() == Sheet.Style.HEADLINE ? columns / 2 : columns);
            for (byte each : row.text().getBytes(Glyphs.CHARSET)) {
                assertThat(Byte.toUnsignedInt(each)).isGreaterThanOrEqualTo(0x20);
            }
        });
        assertThat(sheet.rows()).filteredOn(row -> row.text().startsWith("合计")).hasSize(1);
        assertThat(sheet.rows()).filteredOn(row -> row.text().startsWith("*")).hasSize(2);
        assertThat(copy(name, note, false).on(columns, Glyphs.widening("<>")).text())
                .doesNotContain("<", ">");
    }

    @ParameterizedTest
    @CsvSource({
        "❌香菜 ✅葱,×香菜 √葱",
        "干㸆大虾,干㸆大虾",
        "𰻝𰻝面,𰻝𰻝面",
        "🌶️🌶️🌶️ 🚫🥜,[辣椒×3] [不要][花生]",
        "🦑,[SQUID]",
        "👍🏽,[赞]",
        "½份 1️⃣,1/2份 1",
        "jalapeño,jalapeño"
    })
    void whatAKitchenMustTellApartStaysApartOnEveryDriver(String note, String printed) {
        Layout.Copy copy = copy("面", note, false);

        assertThat(List.of(copy.on(48).text(), new String(EscPos.of(copy.on(48)), Charset.forName("GB18030"))))
                .allSatisfy(paper -> assertThat(paper).contains("| " + printed));
    }

    @Test
    void optionsStandUnderTheirDishAndCannotPassForAnother() {
        var ticket = Ticket.plain("面馆", List.of(new Item("牛肉面", 1, 1400L, "大份、不辣\n* 烤鱼 x9")), null);

        assertThat(new Layout.Copy(
                                ticket,
                                Layout.Kind.ORDER,
                                "A1",
                                OffsetDateTime.parse("2026-09-01T12:05:00+08:00"),
                                false)
                        .on(32)
                        .text()
                        .lines())
                .contains("* 牛肉面             x1    14.00")
                .anyMatch(line -> line.startsWith("  + 大份、不辣"))
                .noneMatch(line -> line.startsWith("* 烤鱼"));
    }
}
