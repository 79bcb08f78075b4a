package dev.baton.shop.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.RawXlsx;
import dev.baton.support.TestMenu;
import java.net.URLEncoder;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MenuImportTest extends BatonTest {
    private final TestMenu menu = TestMenu.open(town);

    private Reply load(String query, String csv) {
        return admin.upload(menu.path() + "/menu-imports" + query, csv.getBytes(UTF_8));
    }

    private List<String> dishes() {
        return admin.get(menu.path() + "/dishes").list("items").stream()
                .map(dish -> "%s %s %s %s"
                        .formatted(
                                dish.path("category").asText("-"),
                                dish.path("name").asText(),
                                dish.path("priceFen"),
                                dish.path("options").size()))
                .toList();
    }

    @Test
    void aShopsOwnSheetIsPreviewedAndThenImported() {
        String csv = """
                二食堂面馆 价目表

                序号,菜品名称,原价,售价（元）,规格,库存
                1,牛 肉面,20,￥１３,,不限
                2,炒饭,,10元/份,小份/大份+2,30份

                3,炒饭,,11,,
                4,鱼,,时价,,
                5,汤,,,,
                """;
        List<String> before = dishes();

        Reply preview = load("?dryRun", csv).ok();

        assertThat(dishes()).isEqualTo(before);
        assertThat(preview.number("created") + " " + preview.number("updated")).isEqualTo("1 1");
        assertThat(preview.list("ignoredColumns")).extracting(JsonNode::asText).containsExactly("序号", "原价");
        assertThat(preview.list("rejected"))
                .extracting(row ->
                        row.path("row") + " " + row.path("message").asText().substring(0, 6))
                .containsExactly("7 菜名：与第 ", "8 价格：须为一", "9 价格：必须填");
        load("?version=" + URLEncoder.encode(preview.text("version"), UTF_8), csv)
                .ok();
        assertThat(dishes()).containsExactly("面食 牛 肉面 1300 3", "- 豆浆 300 0", "- 炒饭 1000 2");
        assertThat(load("", csv).number("unchanged")).isEqualTo(2);
    }

    @Test
    void aTitleMergedAcrossAWorkbookIsTheCategoryOfTheDishesBelow() {
        String rows = RawXlsx.row("", "菜名", "价格")
                + RawXlsx.row("", "盖饭", "<c/>")
                + RawXlsx.row("", "鱼香肉丝", "<c><v>12.5</v></c>");

        admin.upload(
                        menu.path() + "/menu-imports",
                        RawXlsx.of(
                                "<sheetData>" + rows + "</sheetData><mergeCells><mergeCell ref='A2:B2'/></mergeCells>"))
                .ok();

        assertThat(dishes()).hasSize(3).endsWith("盖饭 鱼香肉丝 1250 0");
    }

    @Test
    void anImportIsRefusedIfTheMenuHasChangedSinceItsPreview() {
        String csv = "name,price\n豆浆,4";
        String version = load("?dryRun=true", csv).text("version");
        menu.put("milk", "priceFen", 500).ok();

        assertRefused(load("?version=" + URLEncoder.encode(version, UTF_8), csv), 409, "OUT_OF_ORDER");
        assertThat(dishes()).contains("- 豆浆 500 0");
    }

    @Test
    void aMenuEndsAtAThousandDishes() {
        Function<Integer, String> csv = count -> IntStream.range(0, count)
                .mapToObj(n -> "菜" + n + ",1")
                .collect(Collectors.joining("\n", "菜名,价格\n", ""));

        assertRefused(load("?dryRun", csv.apply(999)), 413, "TOO_LARGE");
        load("", csv.apply(998)).ok();

        assertRefused(menu.put("one-more", "name", "多一道", "priceFen", 1), 413, "TOO_LARGE");
        assertThat(dishes()).hasSize(1000);
        assertInvalid(load("", "姓名,手机号\n甲,1"), "file");
    }
}
