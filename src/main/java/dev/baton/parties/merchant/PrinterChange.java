package dev.baton.parties.merchant;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.ClearedFields;
import dev.baton.platform.support.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Schema(example = """
        {"driver": "ESCPOS", "columns": 48, "host": "192.168.1.50"}""")
public record PrinterChange(
        @Nullable String driver,
        @Nullable @Min(24) @Max(64) Integer columns,
        @Nullable @Size(min = 1, max = 253) String host,
        @Nullable @Min(1) @Max(65_535) Integer port,
        Printer.@Nullable Proof proof,
        @Nullable @Size(min = 1, max = 64) String serial,

        @Schema(description = "The key on a Yilianyun printer's label. It binds the printer, and is not stored")
        @Nullable @Size(min = 1, max = 64) String key,

        @Nullable Boolean enabled,
        @Nullable Boolean cancelSlips,

        @Schema(description = "Fields to empty: host, serial") @Nullable @Size(max = ClearedFields.MOST) List<@NotNull @Size(max = 64) String> clear) {

    @Schema(name = "PrinterDefaults")
    public record Defaults(int columns, int port, boolean cancelSlips) {}

    public static final Defaults DEFAULTS = new Defaults(32, 9100, true);

    Printer onto(Id merchantId, Id id, Optional<Printer> stored, PrinterDrivers drivers) {
        PrinterDriver.Description chosen = drivers.named(Fields.required("driver", driver, stored, Printer::driver));
        ClearedFields clearing = ClearedFields.of(clear, "host", "serial");
        var printer = new Printer(
                merchantId,
                id,
                chosen.name(),
                Fields.optional(columns, stored, Printer::columns, DEFAULTS.columns()),
                clearing.valueOf("host", host == null ? null : hostName(host), stored.map(Printer::host)),
                Fields.optional(port, stored, Printer::port, DEFAULTS.port()),
                Fields.optional(proof, stored, Printer::proof, Printer.Proof.PROCESS_ID),
                clearing.valueOf(
                        "serial", serial == null ? null : TypedInput.fold(serial), stored.map(Printer::serial)),
                Fields.optional(enabled, stored, Printer::enabled, true),
                Fields.optional(cancelSlips, stored, Printer::cancelSlips, DEFAULTS.cancelSlips()));
        if (printer.enabled() && !chosen.ready()) {
            throw Refusal.invalid(
                    "driver",
                    "不可用：%s的账号还没有写入 application.yaml",
                    "cannot print: %s has no account in application.yaml yet",
                    chosen.title());
        }
        if (chosen.address() == PrinterDriver.Address.HOST && printer.host() == null) {
            throw Refusal.invalid("host", Fields.REQUIRED);
        }
        if (chosen.address() == PrinterDriver.Address.SERIAL && printer.serial() == null) {
            throw Refusal.invalid("serial", Fields.REQUIRED);
        }
        return printer;
    }

    private static String hostName(String typed) {
        String name = TypedInput.fold(typed).replace('。', '.').toLowerCase(Locale.ROOT);
        if (!name.matches("[a-z0-9._-]+|[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*")) {
            throw Refusal.invalid("host", "须为主机名或 IP 地址，不含端口", "must be a host name or an IP address, without a port");
        }
        return name;
    }
}
