package dev.baton.platform.engine.console;

import dev.baton.core.Bilingual;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.camunda.bpm.engine.AuthorizationService;
import org.camunda.bpm.engine.FilterService;
import org.camunda.bpm.engine.IdentityService;
import org.camunda.bpm.engine.ProcessEngine;
import org.camunda.bpm.engine.authorization.Authorization;
import org.camunda.bpm.engine.authorization.Permission;
import org.camunda.bpm.engine.authorization.Permissions;
import org.camunda.bpm.engine.authorization.ProcessDefinitionPermissions;
import org.camunda.bpm.engine.authorization.Resource;
import org.camunda.bpm.engine.authorization.Resources;
import org.camunda.bpm.engine.filter.Filter;
import org.camunda.bpm.engine.identity.Group;
import org.camunda.bpm.engine.impl.TaskQueryImpl;
import org.springframework.stereotype.Component;

/**
 * Sets the staff's permissions in Cockpit and Tasklist at every startup. Dispatchers may read, work on tasks and retry
 * jobs. They get no UPDATE, since that one permission covers editing variables, moving tokens and correlating messages.
 */
@Component
class StaffPermissions {

    private static final String TASK_LIST = new Bilingual("待处理", "Needs a person").both();

    private final IdentityService identity;
    private final AuthorizationService authorizations;
    private final FilterService filters;

    StaffPermissions(ProcessEngine engine) {
        this.identity = engine.getIdentityService();
        this.authorizations = engine.getAuthorizationService();
        this.filters = engine.getFilterService();
    }

    void install() {
        Stream.of(StaffGroup.values())
                .forEach(group -> createGroup(
                        group.id(), group.title(), org.camunda.bpm.engine.authorization.Groups.GROUP_TYPE_SYSTEM));
        for (Resources resource : Resources.values()) {
            grant(StaffGroup.ADMINS, resource, Authorization.ANY, Permissions.ALL);
        }
        for (StaffGroup dispatchers : List.of(StaffGroup.DISPATCHERS, StaffGroup.CAMPUS_DISPATCHERS)) {
            grant(dispatchers, Resources.APPLICATION, "cockpit", Permissions.ACCESS);
            grant(dispatchers, Resources.APPLICATION, "tasklist", Permissions.ACCESS);
            // A task's form is read from its deployment.
            for (Resource resource : List.of(Resources.DEPLOYMENT, Resources.FILTER, Resources.USER)) {
                grant(dispatchers, resource, Authorization.ANY, Permissions.READ);
            }
        }
        // Without READ_TASK, a dispatcher's Tasklist has only the tasks that are offered to their groups.
        grant(
                StaffGroup.DISPATCHERS,
                Resources.PROCESS_DEFINITION,
                Authorization.ANY,
                ProcessDefinitionPermissions.READ,
                ProcessDefinitionPermissions.READ_INSTANCE,
                ProcessDefinitionPermissions.READ_INSTANCE_VARIABLE,
                ProcessDefinitionPermissions.READ_TASK_VARIABLE,
                ProcessDefinitionPermissions.READ_HISTORY,
                ProcessDefinitionPermissions.TASK_WORK,
                ProcessDefinitionPermissions.RETRY_JOB);
        grant(StaffGroup.DISPATCHERS, Resources.PROCESS_INSTANCE, Authorization.ANY, Permissions.READ);
        grant(
                StaffGroup.CAMPUS_DISPATCHERS,
                Resources.PROCESS_DEFINITION,
                Authorization.ANY,
                ProcessDefinitionPermissions.READ,
                ProcessDefinitionPermissions.RETRY_JOB);
        saveTaskList();
    }

    /** Tasklist shows nothing without a filter. An admin's changes to it stay; an unsorted one gets its order. */
    private void saveTaskList() {
        Filter filter = filters.createFilterQuery().filterName(TASK_LIST).list().stream()
                .findFirst()
                .orElseGet(() -> filters.newTaskFilter(TASK_LIST).setProperties(Map.of("refresh", true)));
        TaskQueryImpl stored = filter.getQuery();
        if (stored.getOrderingProperties().isEmpty()) {
            filters.saveFilter(filter.setQuery(
                    stored.orderByTaskPriority().desc().orderByTaskCreateTime().asc()));
        }
    }

    void createGroup(String id, String name, String type) {
        if (identity.createGroupQuery().groupId(id).count() == 0) {
            Group group = identity.newGroup(id);
            group.setName(name);
            group.setType(type);
            identity.saveGroup(group);
        }
    }

    private void grant(StaffGroup group, Resource resource, String resourceId, Permission... permissions) {
        Authorization grant = authorizations
                .createAuthorizationQuery()
                .authorizationType(Authorization.AUTH_TYPE_GRANT)
                .groupIdIn(group.id())
                .resourceType(resource)
                .resourceId(resourceId)
                .singleResult();
        if (grant == null) {
            grant = authorizations.createNewAuthorization(Authorization.AUTH_TYPE_GRANT);
            grant.setGroupId(group.id());
            grant.setResource(resource);
            grant.setResourceId(resourceId);
        }
        grant.setPermissions(permissions);
        authorizations.saveAuthorization(grant);
    }
}
