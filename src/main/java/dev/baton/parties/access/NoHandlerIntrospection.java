package dev.baton.parties.access;

import org.springframework.beans.factory.support.BeanDefinitionRegistry;
import org.springframework.beans.factory.support.BeanDefinitionRegistryPostProcessor;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;

/**
 * While Spring MVC's introspector exists, Spring Security looks up each request's handler a second time, for nothing.
 */
@Component
class NoHandlerIntrospection implements BeanDefinitionRegistryPostProcessor, Ordered {
    @Override
    public void postProcessBeanDefinitionRegistry(BeanDefinitionRegistry beans) {
        beans.removeBeanDefinition("mvcHandlerMappingIntrospector");
    }

    /** Before Spring Security looks for it. */
    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }
}
