package dev.baton.parties.courier.roster;

import dev.baton.core.Bilingual;
import dev.baton.platform.spreadsheet.Column;
import dev.baton.platform.spreadsheet.Columns;
import java.util.List;
import java.util.regex.Pattern;

/** The columns of a roster, with the headers that people give them. */
enum RosterColumn implements Column {
    ID("编号", "id", "工号", "骑手编号", "司机编号", "courierId"),
    NAME("姓名", "name", "名字"),
    PHONE("手机号", "phone", "手机", "手机号码", "电话", "联系电话", "mobile", "phoneNumber"),
    KIND("类型", "kind", "类别", "type"),
    CAMPUS_ID("校区", "campusId", "校区编号", "campus"),
    APPROVED("已审核", "approved", "审核", "审核通过", "审核状态"),
    ENABLED("启用", "enabled", "已启用", "启用状态"),
    TAKES_ONLINE_ORDERS("线上接单", "takesOnlineOrders"),
    ACCOUNT_BLOCKED("账户冻结", "accountBlocked", "冻结", "已冻结", "账号冻结", "blocked"),
    CAPACITY("接单上限", "capacity");

    static final Columns<RosterColumn> ALL = new Columns<>(
            new Bilingual("名册", "rosters"),
            new Bilingual("“编号”和姓名、手机号、类型、校区、已审核等列", "id and columns such as name, phone, kind, campusId, approved"),
            List.of(values()),
            Pattern.compile(
                    "(?i)紧急|联系人|家属|家长|亲属|监护|担保|推荐|介绍|站长|队长|负责人|备用|原|旧|emergency|next of kin|guardian|backup|former|\\bold\\b"));

    private final List<String> headers;

    RosterColumn(String... headers) {
        this.headers = List.of(headers);
    }

    @Override
    public List<String> headers() {
        return headers;
    }
}
