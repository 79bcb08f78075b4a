baton:
  data-dir: ./baton-data
  zone: Asia/Shanghai
  errand:
    pay-within: 15m
    pick-up-within: 30m
    deliver-within: 60m
    settle-after: 2h
  ride:
    dispatch-ahead: 30m
    start-within: 30m
    finish-within: 4h
    pay-within: 2h
  grab:
    preferred-for: 15s
    nearby-for: 30s
    pool-for: 15m
    claim-lease: 2s
    claim-overdue-after: 5s
    nearby-meters: 3000
    pool-meters: 10000
    position-fresh-for: 5m
    releases-a-day: 20
  service-area:
    west: 73.5
    east: 135.1
    south: 3.8
    north: 53.6
  print:
    confirm-within: 30s
    expire-after: 10m
    retry-after: 3s
    ahead: 30m
    check-cron: 0 * * * * *
  charge:
    pay-within: 24h
  complaint:
    within: 3d
  cancel-request:
    answer-within: 5m
  refund:
    answer-within: 30m
  payout:
    review-above-fen: 100000
    answer-within: 30m
    confirm-within: 25h
  desk:
    grant-limit-fen: 20000
    daily-grant-limit-fen: 50000
    max-grant-fen: 1000000
  deadlines:
    grace: 15s
  outbox:
    # Longer than any transport waits for an answer.
    lease: 45s
  tokens:
    valid-for: 12h
  limits:
    requests-per-second: 50
    sockets: 5000
    body-within: 20s
  workers:
    stalled-after: 3m
  audit:
    alive-cron: 0 */5 * * * *
    everything-cron: 0 32 4 * * *
  upkeep:
    cron: 0 17 3 * * *
    keys-for: 7d
    letters-for: 7d
    notices-for: 90d
    recipients-for: 180d
  console:
    allow-from: 127.0.0.0/8, ::1

server:
  address: 127.0.0.1
  port: 8080
  forward-headers-strategy: native
  compression:
    enabled: true
    mime-types: text/html, text/css, text/javascript, application/wasm, application/json
  tomcat:
    remoteip:
      # Tomcat's default trusts all private networks, from where any student could claim to be this machine.
      internal-proxies: 127\.\d+\.\d+\.\d+|0:0:0:0:0:0:0:1
    threads:
      # A client that stalls in its body holds a thread. At most 200 requests are worked on at once all the same.
      max: 1400
    accept-count: 1000
    # Each connection costs some 35 KB, even one that never finishes its headers. This many fit a heap of 512 MB.
    max-connections: 6500
    connection-timeout: 20s
    keep-alive-timeout: 60s
    # Tomcat adds "close" to a connection's last answer, which spoils it if that is a WebSocket handshake.
    max-keep-alive-requests: -1

spring:
  application:
    name: baton
  main:
    banner-mode: "off"
  dao:
    exceptiontranslation:
      # JdbcTemplate does that itself, so the repositories need no proxies.
      enabled: false
  datasource:
    hikari:
      maximum-pool-size: 20
      connection-timeout: 5000
      # At the default, made for spinning disks, PostgreSQL plans some prepared statements afresh at each call.
      connection-init-sql: set random_page_cost = 1.1
      data-source-properties:
        # The detail of an error quotes the row, phone and pickup code included.
        logServerErrorDetail: false
  rabbitmq:
    connection-timeout: 3s
    requested-heartbeat: 15s
    publisher-confirm-type: correlated
    publisher-returns: true
    template:
      mandatory: true
    listener:
      simple:
        # Requeued instead, a message that always fails would come back for ever.
        default-requeue-rejected: false
        missing-queues-fatal: false
        prefetch: 16
  mvc:
    formcontent:
      filter:
        enabled: false
  servlet:
    multipart:
      max-file-size: 10MB
      max-request-size: 11MB
      # Read only once the caller is known to be allowed.
      resolve-lazily: true
  task:
    scheduling:
      pool:
        size: 8

camunda.bpm:
  database:
    schema-update: false
  metrics:
    enabled: false
  eventing:
    # Nothing listens, and each step of a token would be published several times.
    execution: false
    history: false
    task: false
  job-execution:
    # Both waits together: left alone, an idle node fires a timer up to a minute late.
    wait-time-in-millis: 100
    max-wait: 100
    lock-time-in-millis: 30000
    max-jobs-per-acquisition: 16
    core-pool-size: 4
    max-pool-size: 4
    queue-capacity: 16
  generic-properties:
    properties:
      # With these two, acquisition reads the index on the due date.
      job-executor-acquire-by-due-date: true
      ensure-job-due-date-not-null: true
      # Removal times would cost several statements for each order.
      history-removal-time-strategy: none
      history-cleanup-strategy: endTimeBased
      failed-job-retry-time-cycle: PT5S,PT30S,PT5M
      history-cleanup-batch-window-start-time: "02:00+0800"
      history-cleanup-batch-window-end-time: "05:00+0800"
  webapp:
    csrf:
      enable-same-site-cookie: true

management:
  metrics:
    web:
      server:
        # Routes beyond the default of 100 would get no metrics.
        max-uri-tags: 250
  observations:
    enable:
      tasks.scheduled: false
  endpoints:
    web:
      exposure:
        include: health, prometheus
  health:
    rabbit:
      # Baton serves without its broker, and this check would dial one that was never configured.
      enabled: false
  endpoint:
    health:
      probes:
        enabled: true
      group:
        liveness:
          include: livenessState, workers
        readiness:
          include: readinessState, db, workers

springdoc:
  api-docs:
    enabled: true
  swagger-ui:
    enabled: true
    disable-swagger-default-url: true
    tags-sorter: alpha
  default-produces-media-type: application/json
  override-with-generic-response: false

logging:
  charset:
    console: UTF-8
  level:
    org.camunda: warn
    org.flywaydb: warn
    io.zonky: warn
    # At debug level it logs whole requests, and at error level each of WeChat's signature probes.
    com.wechat.pay: "off"
    # These log request bodies, in which people type phone numbers. Debugging the rest leaves them quiet.
    org.springframework.web.servlet.mvc.method.annotation: info
