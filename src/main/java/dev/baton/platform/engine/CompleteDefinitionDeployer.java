package dev.baton.platform.engine;

import org.camunda.bpm.engine.impl.bpmn.deployer.BpmnDeployer;
import org.camunda.bpm.engine.impl.core.model.Properties;
import org.camunda.bpm.engine.impl.persistence.entity.DeploymentEntity;
import org.camunda.bpm.engine.impl.persistence.entity.ProcessDefinitionEntity;

/**
 * Caches a stored diagram only once its timers know their job definitions. The engine caches it first, so a request
 * that came in between would fail, and so would every later one if the database went away in between.
 */
final class CompleteDefinitionDeployer extends BpmnDeployer {

    CompleteDefinitionDeployer(BpmnDeployer stock) {
        setExpressionManager(stock.getExpressionManager());
        setIdGenerator(stock.getIdGenerator());
        setBpmnParser(stock.getBpmnParser());
    }

    @Override
    protected void registerDefinition(
            DeploymentEntity deployment, ProcessDefinitionEntity definition, Properties properties) {
        if (deployment.isNew()) {
            // Nobody else can ask for it before the commit.
            super.registerDefinition(deployment, definition, properties);
            return;
        }
        definitionAddedToDeploymentCache(deployment, definition, properties);
        addDefinitionToDeploymentCache(getDeploymentCache(), definition);
        deployment.addDeployedArtifact(definition);
    }
}
