FROM node:22-slim AS node

FROM maven:3.9-eclipse-temurin-17 AS build
COPY --from=node /usr/local /opt/node
ENV PATH=/opt/node/bin:$PATH
WORKDIR /build
COPY . .
RUN --mount=type=cache,target=/root/.m2 --mount=type=cache,target=/root/.npm mvn --batch-mode --quiet -Dmaven.test.skip package

FROM eclipse-temurin:17-jre
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 baton \
    && install --directory --owner baton --mode 700 /data
COPY --from=build /build/target/baton.jar /opt/baton.jar
USER baton
WORKDIR /data
ENV SERVER_ADDRESS=0.0.0.0 BATON_DATADIR=/data
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=2m CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/actuator/health/readiness"]
ENTRYPOINT ["java", "-Xmx512m", "-XX:+ExitOnOutOfMemoryError", "-jar", "/opt/baton.jar"]
