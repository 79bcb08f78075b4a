# The sample's tour for Swagger UI. The server puts a new number in place of $RUN at each load.
# A fragment tells two steps on one route apart, and is not sent.
openapi: 3.0.3
info:
  title: Baton 导览 A tour
  version: "1"
  description: |
    从上到下，依次展开每一步并按 Execute。刷新页面即可重来。全部接口见右上角的列表。

    Open each step and press **Execute**, from top to bottom. Reload for new orders. Everyone is signed in already;
    the list at the top right has the whole API.
components:
  securitySchemes:
    backEnd: {type: http, scheme: bearer}
    tourCustomer: {type: http, scheme: bearer}
    tourRider: {type: http, scheme: bearer}
    tourDriver: {type: http, scheme: bearer}
    tourShop: {type: http, scheme: bearer}
  responses:
    Answer: {description: Where the order or the ticket stands}
paths:
  /api/v1/errands:
    post:
      tags: [1 跑腿 An errand]
      summary: 下单 Place it
      description: "Your back end may choose the number. A customer's own app leaves out `orderNo` and `customerId`."
      security: [backEnd: []]
      parameters: [{name: Idempotency-Key, in: header, required: true, schema: {type: string}, example: $RUN-1}]
      requestBody:
        content:
          application/json:
            example: {"orderNo": "ERRAND-$RUN", "customerId": "tourist", "type": "PICKUP", "campusId": "tour", "buildingId": "12", "pickupPoint": "东门快递驿站", "parcelCount": 1, "pickupCode": "A-17", "recipient": {"name": "收件人", "phone": "13800000000"}}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /sample/cashier/ERRAND-$RUN:
    post:
      tags: [1 跑腿 An errand]
      summary: 支付 Pay
      description: "Stands for your payment service, which sends the signed `POST /api/v1/callbacks/payments` that the answer shows. No app can pay an order by itself."
      requestBody:
        content:
          application/json:
            example: {}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /api/v1/errands/ERRAND-$RUN/messages#accept:
    post:
      tags: [1 跑腿 An errand]
      summary: 骑手接单 A rider takes it
      security: [tourRider: []]
      parameters: [{name: Idempotency-Key, in: header, required: true, schema: {type: string}, example: $RUN-3}]
      requestBody:
        content:
          application/json:
            example: {"name": "ACCEPT"}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /api/v1/errands/ERRAND-$RUN/messages#pickup:
    post:
      tags: [1 跑腿 An errand]
      summary: 取件 Pick it up
      security: [tourRider: []]
      parameters: [{name: Idempotency-Key, in: header, required: true, schema: {type: string}, example: $RUN-4}]
      requestBody:
        content:
          application/json:
            example: {"name": "PICKUP", "pickupCode": "A-17", "parcelCount": 1}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /api/v1/errands/ERRAND-$RUN/messages#deliver:
    post:
      tags: [1 跑腿 An errand]
      summary: 送达 Deliver it
      description: "The customer tells the rider the `receiptCode` from the first answer; this page fills it in as it sends. Execute it twice: the second answer says `duplicate`."
      security: [tourRider: []]
      parameters: [{name: Idempotency-Key, in: header, required: true, schema: {type: string}, example: $RUN-5}]
      requestBody:
        content:
          application/json:
            example: {"name": "DELIVER", "buildingId": "12", "receiptCode": "from the first answer"}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /api/v1/errands/ERRAND-$RUN/messages#confirm:
    post:
      tags: [1 跑腿 An errand]
      summary: 确认收货 The customer confirms
      security: [tourCustomer: []]
      parameters: [{name: Idempotency-Key, in: header, required: true, schema: {type: string}, example: $RUN-6}]
      requestBody:
        content:
          application/json:
            example: {"name": "CONFIRM_RECEIPT"}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /api/v1/couriers/me/presence:
    put:
      tags: [2 代驾 A ride]
      summary: 司机上线 A driver goes online
      security: [tourDriver: []]
      requestBody:
        content:
          application/json:
            example: {"online": true, "position": {"lng": 113.264, "lat": 23.129}}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /api/v1/rides:
    post:
      tags: [2 代驾 A ride]
      summary: 叫代驾 Order it
      security: [backEnd: []]
      parameters: [{name: Idempotency-Key, in: header, required: true, schema: {type: string}, example: $RUN-8}]
      requestBody:
        content:
          application/json:
            example: {"orderNo": "RIDE-$RUN", "customerId": "tourist-$RUN", "pickup": {"lng": 113.264, "lat": 23.129, "address": "饭店门口"}, "destination": {"lng": 113.264, "lat": 23.219, "address": "小区南门"}, "phone": "13800000000"}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /api/v1/pool/RIDE-$RUN/claims:
    post:
      tags: [2 代驾 A ride]
      summary: 抢单 Claim it
      description: "A claim is queued. An app hears the result over its socket."
      security: [tourDriver: []]
      parameters: [{name: Idempotency-Key, in: header, required: true, schema: {type: string}, example: $RUN-9}]
      requestBody:
        content:
          application/json:
            example: {"position": {"lng": 113.264, "lat": 23.129}}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /api/v1/rides/RIDE-$RUN/messages#start:
    post:
      tags: [2 代驾 A ride]
      summary: 出发 Start
      security: [tourDriver: []]
      parameters: [{name: Idempotency-Key, in: header, required: true, schema: {type: string}, example: $RUN-10}]
      requestBody:
        content:
          application/json:
            example: {"name": "START", "position": {"lng": 113.264, "lat": 23.129}}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /api/v1/rides/RIDE-$RUN/messages#finish:
    post:
      tags: [2 代驾 A ride]
      summary: 结束 Finish
      security: [tourDriver: []]
      parameters: [{name: Idempotency-Key, in: header, required: true, schema: {type: string}, example: $RUN-11}]
      requestBody:
        content:
          application/json:
            example: {"name": "FINISH", "distanceMeters": 10200}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /sample/cashier/RIDE-$RUN:
    post:
      tags: [2 代驾 A ride]
      summary: 付车费 Pay the fare
      description: "Stands for your payment service, which sends the signed `POST /api/v1/callbacks/payments` that the answer shows. No app can pay an order by itself."
      requestBody:
        content:
          application/json:
            example: {}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /api/v1/print-tasks:
    post:
      tags: [3 小票 A ticket]
      summary: 登记小票 Register it
      description: "The sample runs a stand-in for this network printer."
      security: [tourShop: []]
      parameters: [{name: Idempotency-Key, in: header, required: true, schema: {type: string}, example: $RUN-13}]
      requestBody:
        content:
          application/json:
            example: {"orderNo": "POS-$RUN", "printerId": "kitchen", "ticket": {"title": "二食堂面馆", "items": [{"name": "牛肉面", "quantity": 2, "priceFen": 1200}]}}
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
  /api/v1/print-tasks?orderNo=POS-$RUN:
    get:
      tags: [3 小票 A ticket]
      summary: 查看结果 See that it was printed
      security: [tourShop: []]
      responses: {2XX: {$ref: '#/components/responses/Answer'}}
