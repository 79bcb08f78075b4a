package dev.baton.platform.engine;

import dev.baton.core.Bilingual;
import dev.baton.platform.engine.diagram.DiagramCheck;
import dev.baton.platform.engine.diagram.DiagramFolder;
import dev.baton.platform.engine.diagram.EngineXml;
import dev.baton.platform.engine.diagram.Fault;
import dev.baton.platform.engine.diagram.table.DecisionTable;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.camunda.bpm.engine.BadUserRequestException;
import org.camunda.bpm.engine.impl.bpmn.parser.BpmnParse;
import org.camunda.bpm.engine.impl.persistence.entity.DeploymentEntity;
import org.camunda.bpm.engine.impl.util.IoUtil;
import org.camunda.bpm.engine.spring.SpringTransactionsProcessEngineConfiguration;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;

/** Deploys this node's diagrams, and runs the same check on one that an admin deploys by hand. */
@Component
record DiagramDeployment(DiagramFolder folder) {

    void configure(SpringTransactionsProcessEngineConfiguration engine) {
        engine.setDeploymentResources(folder.files().entrySet().stream()
                .map(file -> named(file.getKey(), file.getValue()))
                .toArray(Resource[]::new));
        // A changed diagram gets a new version; the others keep theirs.
        engine.setDeployChangedOnly(true);
        // For an operator's processes and tables that state none.
        engine.setHistoryTimeToLive("P90D");
        engine.setCustomPreDeployers(List.of(this::check));
        engine.setBpmnParseFactory(parser -> new BpmnParse(parser) {
            @Override
            public BpmnParse sourceInputStream(InputStream drawn) {
                return super.sourceInputStream(
                        new ByteArrayInputStream(EngineXml.of(IoUtil.readInputStream(drawn, "diagram"))));
            }
        });
    }

    /** The engine also calls this whenever it reloads an old deployment, which was checked when it was deployed. */
    private void check(DeploymentEntity deployment) {
        if (!deployment.isNew()) {
            return;
        }
        var files = new HashMap<String, byte[]>();
        // A deployment holds only the files that have changed, so it may lack the forms and tables that its diagram
        // names.
        folder.files().entrySet().stream()
                .filter(file -> !file.getKey().endsWith(".bpmn"))
                .forEach(form -> files.put(form.getKey(), form.getValue()));
        deployment.getResources().forEach((name, resource) -> files.put(name, resource.getBytes()));
        DiagramCheck.Result result = DiagramCheck.of(files);
        List<Fault> faults = Stream.concat(
                        result.faults().stream(),
                        result.accepted().keySet().stream()
                                .filter(this::wouldNeverRun)
                                .map(
                                        name -> new Fault(
                                                name,
                                                null,
                                                new Bilingual(
                                                        "这样部署不会生效。请把它放进 baton.diagrams 文件夹；加价表也可以在调度台发布。",
                                                        "A file that is deployed this way has no effect. Put it in the folder baton.diagrams, or publish surcharges on the desk."))))
                .toList();
        if (!faults.isEmpty()) {
            throw new BadUserRequestException(Fault.list(faults));
        }
    }

    private boolean wouldNeverRun(String name) {
        return name.equals(DecisionTable.SURCHARGES + ".dmn")
                || (name.endsWith(".bpmn") && !folder.files().containsKey(name));
    }

    /** The engine names a resource by its description, and compares it with the last one of that name. */
    private static Resource named(String name, byte[] content) {
        return new ByteArrayResource(content) {
            @Override
            public String getDescription() {
                return name;
            }
        };
    }
}
