/** Makes the OpenAPI document say what the routes and their records do. */
@NullMarked
package dev.baton.platform.http.document;

import org.jspecify.annotations.NullMarked;
