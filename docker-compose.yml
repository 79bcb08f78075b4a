# The two passwords come from a .env file beside this one; docs/operations.md shows how to make it.
name: baton

services:
  baton:
    build: .
    restart: unless-stopped
    stop_grace_period: 1m
    ports:
      - "${BATON_PUBLISH:-127.0.0.1:8080}:8080"
    environment:
      SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/baton
      SPRING_DATASOURCE_USERNAME: baton
      SPRING_DATASOURCE_PASSWORD: ${DATABASE_PASSWORD:?put it in .env}
      SPRING_RABBITMQ_ADDRESSES: rabbitmq:5672
      SPRING_RABBITMQ_USERNAME: baton
      SPRING_RABBITMQ_PASSWORD: ${BROKER_PASSWORD:?put it in .env}
      SPRING_CONFIG_ADDITIONALLOCATION: optional:file:/config/
      # This host's own requests, and its proxy's, reach the container from the network's gateway.
      BATON_CONSOLE_ALLOWFROM: 127.0.0.0/8,172.29.84.1,${BATON_CONSOLE_FROM:-::1}
      SERVER_TOMCAT_REMOTEIP_INTERNALPROXIES: '127\.0\.0\.1|172\.29\.84\.1'
    volumes:
      - baton:/data
      # application.yaml, WeChat's keys and your own diagrams. User 10001 must be able to read them.
      - ./config:/config:ro
    depends_on:
      postgres:
        condition: service_healthy
      rabbitmq:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256m
    # The detail of an error quotes the row, phone and pickup code included.
    command: ["postgres", "-c", "log_error_verbosity=terse"]
    environment:
      POSTGRES_DB: baton
      POSTGRES_USER: baton
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?put it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image opens only once it has made the database.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "baton"]
      interval: 5s
      start_period: 1m

  rabbitmq:
    image: rabbitmq:4.2
    restart: unless-stopped
    # Its data is stored under its host name.
    hostname: rabbitmq
    environment:
      RABBITMQ_DEFAULT_USER: baton
      RABBITMQ_DEFAULT_PASS: ${BROKER_PASSWORD:?put it in .env}
    volumes:
      - rabbitmq:/var/lib/rabbitmq
    healthcheck:
      # As its own user: root would leave a cookie file that the server cannot read.
      test: ["CMD", "gosu", "rabbitmq", "rabbitmq-diagnostics", "--quiet", "check_port_connectivity"]
      interval: 15s
      timeout: 15s
      start_period: 1m

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24
          gateway: 172.29.84.1

volumes:
  baton:
  postgres:
  rabbitmq:
