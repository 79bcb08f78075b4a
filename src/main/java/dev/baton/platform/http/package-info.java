/** The conventions of the API: JSON, problems, paging, limits and the OpenAPI document. */
@NullMarked
package dev.baton.platform.http;

import org.jspecify.annotations.NullMarked;
