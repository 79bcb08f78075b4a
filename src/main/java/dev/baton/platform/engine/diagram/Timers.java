package dev.baton.platform.engine.diagram;

import dev.baton.core.TypedInput;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the times that timers are drawn with. */
final class Timers {
    private static final Pattern IN_A_LABEL = Pattern.compile(
            "(?i)(?<![\\d.,])(\\d{1,6})\\s*个?(?:(s|secs?|seconds?|秒)|(m|mins?|minutes?|分)|(h|hours?|小时)|(d|days?|天))(?![a-z]|半)");
    private static final List<ChronoUnit> UNITS =
            List.of(ChronoUnit.SECONDS, ChronoUnit.MINUTES, ChronoUnit.HOURS, ChronoUnit.DAYS);
    static final Duration USUAL_ANSWER = Duration.ofMinutes(5);
    private static final Duration SHORTEST = Duration.ofSeconds(1);
    private static final Duration LONGEST = Duration.ofDays(30);

    private Timers() {}

    /** The deadline of a status can differ from one diagram to the next. Other times are settings. */
    static boolean mayBeRedrawn(BpmnElement timer, BpmnFile builtIn) {
        return timer.isTimer()
                && DiagramCheck.OPEN_TO_STEPS.contains(builtIn.process().id())
                && builtIn.node(timer.attribute("attachedToRef"))
                        .filter(wait -> wait.properties().keySet().containsAll(List.of("status", "deadline")))
                        .isPresent();
    }

    /** Its duration, or else a time in its label that is not Baton's. */
    static Optional<Duration> redrawn(BpmnElement timer, BpmnElement builtIn) {
        return durationOf(timer)
                .or(() -> inLabel(timer).stream()
                        .filter(time -> !inLabel(builtIn).contains(time))
                        .findFirst());
    }

    /** Empty if it has none, or one that is no ISO 8601 duration. */
    static Optional<Duration> durationOf(BpmnElement timer) {
        return timer.timerDuration().flatMap(duration -> parse(duration.text()));
    }

    /** The time that an external task gives its worker. Empty if it states none that Baton can keep. */
    static Optional<Duration> answerWithin(BpmnElement task) {
        return parse(TypedInput.fold(task.properties().getOrDefault("answerWithin", "")))
                .filter(Timers::isWithinLimits);
    }

    private static boolean isWithinLimits(Duration time) {
        return time.compareTo(SHORTEST) >= 0 && time.compareTo(LONGEST) <= 0;
    }

    private static Optional<Duration> parse(String iso) {
        try {
            return Optional.of(Duration.parse(iso));
        } catch (DateTimeParseException notIso) {
            return Optional.empty();
        }
    }

    /** One time, if both languages agree. */
    static List<Duration> inLabel(BpmnElement timer) {
        return IN_A_LABEL
                .matcher(TypedInput.tidy(timer.attribute("name")))
                .results()
                .map(time -> Duration.of(
                        Long.parseLong(time.group(1)),
                        UNITS.get(IntStream.range(0, UNITS.size())
                                .filter(unit -> time.group(unit + 2) != null)
                                .findFirst()
                                .orElseThrow())))
                .distinct()
                .toList();
    }

    /** For a timer whose time the operator has given, in its definition or in its label. */
    static void check(BpmnElement timer, Findings faults) {
        Optional<Duration> duration = durationOf(timer);
        List<Duration> times = Stream.concat(duration.stream(), inLabel(timer).stream())
                .distinct()
                .toList();
        if (times.isEmpty() || (timer.timerDuration().isPresent() && duration.isEmpty())) {
            faults.add(
                    timer,
                    "读不出它的时长。标签请写成“10 分钟”，Duration 请写成 PT10M、PT2H 或 P7D。",
                    "Its time cannot be read. Write a label such as “10 minutes”, or a duration such as PT10M, PT2H or P7D.");
        } else if (times.size() > 1) {
            faults.add(
                    timer,
                    "写了不同的时长：%s。请让标签的两行和 Duration 都是同一个数字和单位。",
                    "It states different times: %s. Make both lines of the label and the duration agree.",
                    times);
        } else if (!isWithinLimits(times.get(0))) {
            faults.add(timer, "时长须在 1 秒至 30 天之间。", "Its time must be from 1 second to 30 days.");
        }
    }
}
