package dev.baton.platform.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Secrets;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.camunda.bpm.model.bpmn.Bpmn;
import org.camunda.bpm.model.bpmn.BpmnModelInstance;
import org.camunda.bpm.model.bpmn.instance.BoundaryEvent;
import org.camunda.bpm.model.bpmn.instance.FlowElement;
import org.camunda.bpm.model.bpmn.instance.SubProcess;
import org.camunda.bpm.model.bpmn.instance.TimerEventDefinition;
import org.camunda.bpm.model.bpmn.instance.bpmndi.BpmnEdge;
import org.camunda.bpm.model.bpmn.instance.bpmndi.BpmnPlane;
import org.camunda.bpm.model.bpmn.instance.bpmndi.BpmnShape;
import org.camunda.bpm.model.bpmn.instance.camunda.CamundaProperties;
import org.camunda.bpm.model.bpmn.instance.dc.Bounds;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.beans.factory.config.YamlPropertiesFactoryBean;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.core.io.ClassPathResource;

/** What makes a diagram fit for business review, as far as a program can see it. */
class DiagramLayoutTest {

    private static final Path BPMN = Path.of("bpmn");

    static List<Path> diagrams() throws IOException {
        try (Stream<Path> files = Files.list(BPMN)) {
            return files.filter(file -> file.toString().endsWith(".bpmn"))
                    .sorted()
                    .toList();
        }
    }

    private static Collection<BpmnPlane> views(Path diagram) {
        return Bpmn.readModelFromFile(diagram.toFile()).getModelElementsByType(BpmnPlane.class);
    }

    @ParameterizedTest
    @MethodSource("diagrams")
    void eachViewHasAPictureOfItsPresentContentInTheReadme(Path diagram) throws IOException {
        JsonNode drawn = Json.read(Files.readString(BPMN.resolve("pictures.json")), JsonNode.class);
        for (BpmnPlane view : views(diagram)) {
            String id = view.getBpmnElement().getId();
            String picture = diagram.getFileName()
                            .toString()
                            .replace(
                                    ".bpmn",
                                    id.startsWith("Stage_")
                                            ? id.replace("Stage_", "-").toLowerCase(Locale.ROOT)
                                            : "")
                    + ".png";
            assertThat(List.of(
                            drawn.path(picture).path("diagram").asText(),
                            drawn.path(picture).path("picture").asText()))
                    .as("%s is out of date: npm run --prefix bpmn/tools render", picture)
                    .containsExactly(
                            Secrets.sha256(Files.readString(diagram).replace("\r\n", "\n")),
                            Secrets.sha256(Files.readAllBytes(BPMN.resolve(picture))));
            assertThat(BPMN.resolve("README.md")).content(UTF_8).contains("(" + picture + ")");
        }
    }

    @ParameterizedTest
    @MethodSource("diagrams")
    void labelsAreInBothLanguagesAndNameNoClass(Path diagram) {
        BpmnModelInstance model = Bpmn.readModelFromFile(diagram.toFile());
        assertThat(model.getModelElementsByType(FlowElement.class).stream()
                        .map(FlowElement::getName)
                        .filter(Objects::nonNull))
                .isNotEmpty()
                .allMatch(name -> name.matches("(?s)[A-Z0-9].*\\p{IsHan}.*")
                        && !name.replace("WeChat", "").matches("(?s).*([a-z][A-Z]|_).*"));
    }

    @ParameterizedTest
    @MethodSource("diagrams")
    void eachViewFitsAScreenAndNothingCrossesOrOverlaps(Path diagram) {
        for (BpmnPlane view : views(diagram)) {
            var shapes = new HashMap<String, Rectangle2D>();
            var labels = new HashMap<String, Rectangle2D>();
            var lines = new HashMap<Line2D, String>();
            for (BpmnShape shape : view.getChildElementsByType(BpmnShape.class)) {
                boolean isAFrame = shape.getBpmnElement() instanceof SubProcess && shape.isExpanded();
                if (!isAFrame) {
                    shapes.put(shape.getId(), box(shape.getBounds()));
                }
                Optional.ofNullable(shape.getBpmnLabel())
                        .ifPresent(label -> labels.put(shape.getId(), box(label.getBounds())));
            }
            for (BpmnEdge edge : view.getChildElementsByType(BpmnEdge.class)) {
                var points = List.copyOf(edge.getWaypoints());
                IntStream.range(1, points.size())
                        .forEach(i -> lines.put(
                                new Line2D.Double(
                                        points.get(i - 1).getX(),
                                        points.get(i - 1).getY(),
                                        points.get(i).getX(),
                                        points.get(i).getY()),
                                edge.getId()));
                Optional.ofNullable(edge.getBpmnLabel())
                        .ifPresent(label -> labels.put(edge.getId(), box(label.getBounds())));
            }

            var faults = new ArrayList<String>();
            lines.forEach((line, flow) -> lines.forEach((other, otherFlow) ->
                    note(faults, !flow.equals(otherFlow) && line.intersectsLine(other), flow, otherFlow)));
            labels.forEach((owner, label) -> {
                labels.forEach((otherOwner, other) ->
                        note(faults, !owner.equals(otherOwner) && label.intersects(other), owner, otherOwner));
                shapes.forEach((shape, box) -> note(faults, label.intersects(box), owner, shape));
                lines.forEach((line, flow) -> note(faults, label.intersectsLine(line), owner, flow));
            });
            assertThat(faults).isEmpty();
            Rectangle2D whole =
                    shapes.values().stream().reduce(Rectangle2D::createUnion).orElseThrow();
            assertThat(new Rectangle2D.Double(whole.getX(), whole.getY(), 1920, 1080).contains(whole))
                    .as("%s", whole)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("diagrams")
    void aTimersLabelStatesItsDefault(Path diagram) {
        var yaml = new YamlPropertiesFactoryBean();
        yaml.setResources(new ClassPathResource("application.yaml"));
        var defaults = yaml.getObject();

        assertThat(Bpmn.readModelFromFile(diagram.toFile()).getModelElementsByType(TimerEventDefinition.class))
                .map(TimerEventDefinition::getParentElement)
                // The other timers wait for as long as a campus, a tariff or a merchant says, which has no default.
                .filteredOn(BoundaryEvent.class::isInstance)
                .map(BoundaryEvent.class::cast)
                .filteredOn(timer -> !timer.getId().equals("Event_MerchantOverdue"))
                .allSatisfy(timer -> {
                    List<Duration> allowed = deadlineSettings(timer)
                            .map(defaults::getProperty)
                            .map(DurationStyle::detectAndParse)
                            .toList();
                    assertThat(allowed).as(timer.getId()).isNotEmpty();
                    assertThat(timer.getName().lines().map(DiagramLayoutTest::durationsIn))
                            .as(timer.getId())
                            .containsExactly(allowed, allowed);
                });
    }

    private static Stream<String> deadlineSettings(BoundaryEvent timer) {
        return timer.getAttachedTo().getExtensionElements().getChildElementsByType(CamundaProperties.class).stream()
                .flatMap(properties -> properties.getCamundaProperties().stream())
                .filter(property -> property.getCamundaName().equals("deadline"))
                .flatMap(property -> Stream.of(property.getCamundaValue().split(",")));
    }

    private static List<Duration> durationsIn(String label) {
        return Pattern.compile("(\\d+) (\\S)")
                .matcher(label)
                .results()
                .map(time -> Duration.of(
                        Long.parseLong(time.group(1)),
                        switch (time.group(2)) {
                            case "s", "秒" -> ChronoUnit.SECONDS;
                            case "m", "分" -> ChronoUnit.MINUTES;
                            case "h", "小" -> ChronoUnit.HOURS;
                            default -> throw new AssertionError("Unknown unit in " + label);
                        }))
                .toList();
    }

    private static void note(List<String> faults, boolean collide, String one, String other) {
        if (collide) {
            faults.add(one + " meets " + other);
        }
    }

    /** Less a margin, which the text does not fill. */
    private static Rectangle2D box(Bounds bounds) {
        return new Rectangle2D.Double(
                bounds.getX() + 2, bounds.getY() + 2, bounds.getWidth() - 4, bounds.getHeight() - 4);
    }
}
