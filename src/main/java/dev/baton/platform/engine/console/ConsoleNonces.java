package dev.baton.platform.engine.console;

import static org.camunda.bpm.webapp.impl.security.filter.headersec.provider.impl.ContentSecurityPolicyProvider.ATTR_CSP_FILTER_NONCE;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.aopalliance.intercept.MethodInterceptor;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.aop.target.SingletonTargetSource;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Gives each of Camunda's pages a nonce of its own. Camunda passes it from the header to the page through the servlet
 * context, where any other request overwrites it. The browser then blocks the page's scripts, and shows a spinner for
 * ever.
 */
@Component
class ConsoleNonces extends OncePerRequestFilter {

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getServletPath().startsWith("/camunda/app/");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        ServletContext context = keepingTheNonceIn(request);
        chain.doFilter(
                new HttpServletRequestWrapper(request) {
                    @Override
                    public ServletContext getServletContext() {
                        return context;
                    }
                },
                response);
    }

    private static ServletContext keepingTheNonceIn(HttpServletRequest request) {
        var context = new ProxyFactory(ServletContext.class, new SingletonTargetSource(request.getServletContext()));
        context.addAdvice((MethodInterceptor) call -> {
            Object[] arguments = call.getArguments();
            if (arguments.length == 0 || !ATTR_CSP_FILTER_NONCE.equals(arguments[0])) {
                return call.proceed();
            }
            if (call.getMethod().getName().equals("setAttribute")) {
                request.setAttribute(ATTR_CSP_FILTER_NONCE, arguments[1]);
            }
            return request.getAttribute(ATTR_CSP_FILTER_NONCE);
        });
        return (ServletContext) context.getProxy();
    }
}
