package dev.baton.order;

import dev.baton.core.Role;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Who may send a message to an order. The diagram says when, and a delegate says what it does. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface SentBy {
    /** An admin may send what a dispatcher may. A courier must hold the order, unless the message is ACCEPT. */
    Role[] value();

    /** Whether an order accepts it only once. A repeat from the same sender is a duplicate, under any request key. */
    boolean once() default false;

    /** Lets the order's next courier send a once-only message too. */
    boolean againAfterARelease() default false;
}
