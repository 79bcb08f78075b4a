package dev.baton.shop.sheet;

import dev.baton.core.Bilingual;
import dev.baton.platform.spreadsheet.Column;
import dev.baton.platform.spreadsheet.Columns;
import java.util.List;
import java.util.regex.Pattern;

/** The columns of a menu, with the headers that people give them. */
enum MenuColumn implements Column {
    NAME("菜名", "name", "名称", "菜品", "菜品名称", "菜品名", "商品", "商品名称", "商品名", "品名", "dish", "item"),
    PRICE("价格", "price", "单价", "售价", "现价", "价钱", "定价", "价格/元", "单价/元"),
    CATEGORY("分类", "category", "类别", "菜品分类", "商品分类", "分类名称", "类型"),
    OPTIONS("规格", "options", "选项"),
    EXTRAS("加料", "extras", "配料", "小料"),
    DAILY_STOCK("每日库存", "dailyStock", "库存", "限量", "每日限量", "stock"),
    ENABLED("上架", "enabled", "在售", "售卖状态");

    static final Columns<MenuColumn> ALL = new Columns<>(
            new Bilingual("菜单", "menus"),
            new Bilingual("“菜名”和价格、分类、规格、每日库存等列", "name and columns such as price, category, options, dailyStock"),
            List.of(values()),
            Pattern.compile("(?i)原价|成本|进价|会员|堂食|旧|[(（]分[)）]|former|cost|\\b(old|fen)\\b"));

    private final List<String> headers;

    MenuColumn(String... headers) {
        this.headers = List.of(headers);
    }

    @Override
    public List<String> headers() {
        return headers;
    }
}
