package dev.baton.print.paper;

import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prepares text for receipt printers, which use GB18030: ASCII is one column wide and everything else two. */
public final class Glyphs {
    public static final Charset CHARSET = Charset.forName("GB18030");

    /** The symbols that a printer's font has. GB18030 has codes for emoji too, but no printer has their shapes. */
    private static final Charset SYMBOLS = Charset.forName("GBK");

    /** One character that is not ASCII, with its repeats. */
    private static final Pattern RUN = Pattern.compile("([^\\p{ASCII}])\\1*+");

    /** Symbols that are replaced by a look-alike from the printer's font. */
    private static final Map<String, String> LOOKALIKES =
            bySymbol("❌❎✖✗✘✕☒=× ✅✔✓☑=√ ⭕=○ ➕=+ ➖=- ❗❕=! ❓❔=? ⭐=★ ➡=→ ⬅=← ⬆=↑ ⬇=↓ ¥=￥ •=· ⁄=/");

    /** Words for the emoji common in kitchen notes. Any other missing symbol is printed as its Unicode name. */
    private static final Map<String, String> WORDS = bySymbol("""
            🚫⛔🙅🈲=不要 ⚠=注意 👌🆗=好 👍=赞 🙏=拜托 ❤♥=心 😀😃😄😁😊🙂😂=笑 😭😢=哭 🌶=辣椒 🔥=火 🧊=冰 🥜=花生 🥚=蛋 🥛=奶
            🧄=蒜 🧅=洋葱 🌿=香草 🥬=青菜 🍄=蘑菇 🍅=番茄 🥒=黄瓜 🥕=胡萝卜 🌽=玉米 🥔=土豆 🍋=柠檬 🧂=盐 🍬=糖 🧀=芝士 🍚=米饭 🍜=面
            🥢=筷子 🥄=勺子 🐷🐖=猪 🐮🐂🐄=牛 🐑🐏=羊 🐔🐓=鸡 🐟=鱼 🦐🍤=虾 🦀=蟹""");

    private Glyphs() {}

    private static Map<String, String> bySymbol(String pairs) {
        return Stream.of(pairs.split("\\s+", -1))
                .map(pair -> pair.split("=", 2))
                .flatMap(
                        pair -> pair[0].codePoints().mapToObj(symbol -> Map.entry(Character.toString(symbol), pair[1])))
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /**
     * The text on one line, without control characters. A symbol that the font lacks is replaced by a look-alike or a
     * name, since "?" would make different symbols look the same.
     */
    static String printable(String text) {
        String oneLine = Normalizer.normalize(text, Normalizer.Form.NFC)
                .replaceAll("[\\p{Cf}\\p{Mn}\\p{Me}\\x{1F3FB}-\\x{1F3FF}]", "")
                .replaceAll("[\\p{Cc}\\p{Z}]+", " ")
                .strip();
        return RUN.matcher(oneLine)
                .replaceAll(run -> Matcher.quoteReplacement(
                        glyphs(run.group(1), run.group().length() / run.group(1).length())));
    }

    private static String glyphs(String character, int times) {
        int code = character.codePointAt(0);
        String lookalike = LOOKALIKES.get(character);
        if (lookalike != null) {
            return lookalike.repeat(times);
        }
        String plain = Normalizer.normalize(character, Normalizer.Form.NFKC);
        if (SYMBOLS.newEncoder().canEncode(character)
                || Character.UnicodeScript.of(code) == Character.UnicodeScript.HAN
                || (Character.isLetterOrDigit(code) && plain.equals(character))) {
            return character.repeat(times);
        }
        if (!plain.equals(character) && !WORDS.containsKey(character)) {
            return printable(plain).repeat(times);
        }
        String word =
                WORDS.getOrDefault(character, requireNonNullElse(Character.getName(code), "U+%04X".formatted(code)));
        return "[" + word + (times > 1 ? "×" + times : "") + "]";
    }

    public static int width(String text) {
        return text.codePoints().map(Glyphs::columnsOf).sum();
    }

    private static int columnsOf(int character) {
        return character < 0x80 ? 1 : 2;
    }

    /** Breaks at a space where one is near, and never inside a character. */
    static List<String> wrap(String text, int columns) {
        var lines = new ArrayList<String>();
        String rest = text;
        while (width(rest) > columns) {
            int end = 0;
            for (int used = columnsOf(rest.codePointAt(0)); used <= columns; used += columnsOf(rest.codePointAt(end))) {
                end = rest.offsetByCodePoints(end, 1);
            }
            int space = rest.lastIndexOf(' ', end);
            int cut = space > end / 2 ? space : end;
            lines.add(rest.substring(0, cut));
            rest = rest.substring(cut).strip();
        }
        lines.add(rest);
        return lines;
    }

    /** For a cloud whose markup has no escape: turns these ASCII characters into their full-width forms. */
    public static UnaryOperator<String> widening(String markup) {
        return text -> text.codePoints()
                .mapToObj(c -> Character.toString(markup.indexOf(c) < 0 ? c : c - '!' + '！'))
                .collect(Collectors.joining());
    }
}
