# Model-written, in the manner of Stripe: form bodies, POST for edits, expandable links.
openapi: 3.0.0
info: {title: Payments API, version: "2024-06-20"}
servers: [{url: "https://api.example.com/"}]
security: [{basicAuth: []}, {bearerAuth: []}]
x-shared:
  - &error
    description: Error
    content: {application/json: {schema: {$ref: "#/components/schemas/error"}}}
  - &expand {name: expand, in: query, style: deepObject, schema: {type: array, items: {type: string}}}
  - &limit {name: limit, in: query, schema: {type: integer}}
  - &after {name: starting_after, in: query, schema: {type: string}}
  - &before {name: ending_before, in: query, schema: {type: string}}
  - &expand_field {type: array, items: {type: string}}
  - &metadata {type: object, additionalProperties: {type: string}}
  - &customer
    "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/customer"}}}}
    default: *error
  - &intent
    "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/payment_intent"}}}}
    default: *error
  - &refund
    "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/refund"}}}}
    default: *error
  - &tax_id
    "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/tax_id"}}}}
    default: *error
  - &session
    "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/checkout.session"}}}}
    default: *error
  - &deleted
    "200":
      description: OK
      content:
        application/json:
          schema: {properties: {id: {type: string}, object: {type: string}, deleted: {type: boolean, enum: [true]}}}
    default: *error
  - &page {has_more: {type: boolean}, object: {type: string, enum: [list]}, url: {type: string}}
  - &customer_form
    content:
      application/x-www-form-urlencoded:
        schema:
          properties:
            address: {anyOf: [{$ref: "#/components/schemas/address"}, {type: string, enum: [""]}]}
            description: {type: string}
            email: {type: string}
            expand: *expand_field
            metadata: {anyOf: [*metadata, {type: string, enum: [""]}]}
            name: {type: string}
            tax_exempt: {type: string, enum: ["", exempt, none, reverse]}
paths:
  /v1/customers:
    get:
      summary: List all customers
      parameters:
        - {name: email, in: query, schema: {type: string}}
        - {name: created, in: query, style: deepObject, schema: {anyOf: [{properties: {gt: {type: integer}, lt: {type: integer}}}, {type: integer}]}}
        - *expand
        - *limit
        - *after
        - *before
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {<<: *page, data: {type: array, items: {$ref: "#/components/schemas/customer"}}}}}}
        default: *error
    post: {summary: Create a customer, requestBody: *customer_form, responses: *customer}
  /v1/customers/search:
    get:
      summary: Search customers
      parameters: [{name: query, in: query, required: true, schema: {type: string}}, {name: page, in: query, schema: {type: string}}, *limit, *expand]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {<<: *page, next_page: {type: string}, data: {type: array, items: {$ref: "#/components/schemas/customer"}}}}}}
        default: *error
  /v1/customers/{customer}:
    get: {summary: Retrieve a customer, parameters: [*expand], responses: *customer}
    post: {summary: Update a customer, requestBody: *customer_form, responses: *customer}
    delete: {summary: Delete a customer, responses: *deleted}
  /v1/customers/{customer}/tax_ids:
    get:
      summary: List all tax IDs
      parameters: [*expand, *limit, *after, *before]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {<<: *page, data: {type: array, items: {$ref: "#/components/schemas/tax_id"}}}}}}
        default: *error
    post:
      summary: Create a tax ID
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              required: [type, value]
              properties: {expand: *expand_field, type: {type: string, enum: [eu_vat, gb_vat, us_ein]}, value: {type: string}}
      responses: *tax_id
  /v1/customers/{customer}/tax_ids/{id}:
    get: {summary: Retrieve a tax ID, parameters: [*expand], responses: *tax_id}
    delete: {summary: Delete a tax ID, responses: *deleted}
  /v1/payment_intents:
    get:
      summary: List all PaymentIntents
      parameters: [{name: customer, in: query, schema: {type: string}}, *expand, *limit, *after, *before]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {<<: *page, data: {type: array, items: {$ref: "#/components/schemas/payment_intent"}}}}}}
        default: *error
    post:
      summary: Create a PaymentIntent
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              required: [amount, currency]
              properties:
                amount: {type: integer}
                confirm: {type: boolean}
                currency: {type: string, format: currency}
                customer: {type: string}
                expand: *expand_field
                metadata: *metadata
      responses: *intent
  /v1/payment_intents/{intent}:
    get: {summary: Retrieve a PaymentIntent, parameters: [*expand], responses: *intent}
    post:
      summary: Update a PaymentIntent
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {properties: {amount: {type: integer}, customer: {type: string}, expand: *expand_field, metadata: *metadata}}
      responses: *intent
  /v1/payment_intents/{intent}/cancel:
    post:
      summary: Cancel a PaymentIntent
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {properties: {cancellation_reason: {type: string, enum: [abandoned, duplicate, fraudulent]}, expand: *expand_field}}
      responses: *intent
  /v1/payment_intents/{intent}/capture:
    post:
      summary: Capture a PaymentIntent
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {properties: {amount_to_capture: {type: integer}, expand: *expand_field, metadata: *metadata}}
      responses: *intent
  /v1/refunds:
    post:
      summary: Create a refund
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              properties: {amount: {type: integer}, payment_intent: {type: string}, reason: {type: string, enum: [duplicate, fraudulent]}}
      responses: *refund
  /v1/refunds/{refund}:
    get:
      summary: Retrieve a refund
      parameters: [*expand]
      requestBody: {content: {application/x-www-form-urlencoded: {schema: {properties: {}, additionalProperties: false}}}}
      responses: *refund
  /v1/checkout/sessions:
    post:
      summary: Create a Session
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              properties:
                customer: {type: string}
                success_url: {type: string}
                line_items: {type: array, items: {properties: {price: {type: string}, quantity: {type: integer}}}}
      responses: *session
  /v1/checkout/sessions/{session}:
    get: {summary: Retrieve a Session, parameters: [*expand], responses: *session}
  /v1/checkout/sessions/{session}/expire:
    post: {summary: Expire a Session, responses: *session}
  /v1/balance:
    get:
      summary: Retrieve balance
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {object: {type: string}, livemode: {type: boolean}, available: {type: integer}}}}}
        default: *error
components:
  securitySchemes:
    basicAuth: {type: http, scheme: basic}
    bearerAuth: {type: http, scheme: bearer}
  schemas:
    error:
      properties:
        error:
          properties:
            type: {type: string, enum: [api_error, card_error]}
            message: {type: string}
            decline_code: {type: string}
            payment_intent: {$ref: "#/components/schemas/payment_intent"}
    address: {type: object, properties: {city: {type: string}, country: {type: string}, line1: {type: string}}}
    customer:
      properties:
        address: {nullable: true, anyOf: [{$ref: "#/components/schemas/address"}]}
        balance: {type: integer}
        created: {type: integer, format: unix-time}
        description: {type: string, nullable: true}
        email: {type: string, nullable: true}
        id: {type: string}
        livemode: {type: boolean}
        metadata: *metadata
        name: {type: string, nullable: true}
        object: {type: string, enum: [customer]}
        tax_exempt: {type: string, enum: [exempt, none, reverse]}
        tax_ids: {properties: {<<: *page, data: {type: array, items: {$ref: "#/components/schemas/tax_id"}}}}
    tax_id:
      properties:
        customer: {nullable: true, anyOf: [{type: string}, {$ref: "#/components/schemas/customer"}]}
        id: {type: string}
        object: {type: string, enum: [tax_id]}
        type: {type: string, enum: [eu_vat, gb_vat, us_ein, unknown]}
        value: {type: string}
    payment_intent:
      properties:
        amount: {type: integer}
        cancellation_reason: {type: string, nullable: true, enum: [abandoned, automatic, duplicate, fraudulent]}
        client_secret: {type: string, nullable: true}
        created: {type: integer, format: unix-time}
        currency: {type: string, format: currency}
        customer: {nullable: true, anyOf: [{type: string}, {$ref: "#/components/schemas/customer"}]}
        id: {type: string}
        metadata: *metadata
        object: {type: string, enum: [payment_intent]}
        status: {type: string, enum: [canceled, processing, requires_capture, succeeded]}
    refund:
      properties:
        amount: {type: integer}
        id: {type: string}
        object: {type: string, enum: [refund]}
        payment_intent: {nullable: true, anyOf: [{type: string}, {$ref: "#/components/schemas/payment_intent"}]}
        reason: {type: string, nullable: true, enum: [duplicate, expired_uncaptured_charge, fraudulent]}
        status: {type: string, nullable: true}
    checkout.session:
      properties:
        customer: {nullable: true, anyOf: [{type: string}, {$ref: "#/components/schemas/customer"}]}
        id: {type: string}
        object: {type: string, enum: [checkout.session]}
        status: {type: string, enum: [complete, expired, open]}
        success_url: {type: string}
        url: {type: string}
