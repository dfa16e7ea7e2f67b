# Model-written, in the manner of Twilio: sids, .json paths, PascalCase forms, one account on top.
openapi: 3.0.1
info: {title: Telephony - Api, version: 1.0.0}
security: [{accountSid_authToken: []}]
x-shared:
  - &size {name: PageSize, in: query, schema: {type: integer}}
  - &page {name: Page, in: query, schema: {type: integer}}
  - &token {name: PageToken, in: query, schema: {type: string}}
  - &paging
    end: {type: integer}
    first_page_uri: {type: string, format: uri}
    next_page_uri: {type: string, format: uri, nullable: true}
    page: {type: integer}
    page_size: {type: integer}
    start: {type: integer}
    uri: {type: string, format: uri}
  - &account {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/api.v2010.account"}}}}
  - &message {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/api.v2010.account.message"}}}}
  - &queue {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/api.v2010.account.queue"}}}}
  - &gone {"204": {description: Deleted}}
paths:
  /2010-04-01/Accounts.json:
    post:
      description: Create a new subaccount
      requestBody: {content: {application/x-www-form-urlencoded: {schema: {properties: {FriendlyName: {type: string}}}}}}
      responses: {"201": *account}
  /2010-04-01/Accounts/{Sid}.json:
    get: {description: Fetch the account, responses: {"200": *account}}
    post:
      description: Modify the properties of a given Account
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {properties: {FriendlyName: {type: string}, Status: {type: string, enum: [active, suspended, closed]}}}
      responses: {"200": *account}
  /2010-04-01/Accounts/{AccountSid}/Messages.json:
    get:
      description: Retrieve a list of Message resources
      parameters:
        - {name: To, in: query, schema: {type: string, format: phone-number}}
        - {name: From, in: query, schema: {type: string, format: phone-number}}
        - {name: DateSent, in: query, schema: {type: string, format: date-time}}
        - {name: DateSent<, in: query, schema: {type: string, format: date-time}}
        - *size
        - *page
        - *token
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {<<: *paging, messages: {type: array, items: {$ref: "#/components/schemas/api.v2010.account.message"}}}}}}
    post:
      description: Send a message
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              required: [To]
              properties:
                To: {type: string, format: phone-number}
                From: {type: string, format: phone-number}
                Body: {type: string}
                MediaUrl: {type: array, items: {type: string, format: uri}}
                StatusCallback: {type: string, format: uri}
                MaxPrice: {type: number}
      responses: {"201": *message}
  /2010-04-01/Accounts/{AccountSid}/Messages/{Sid}.json:
    get: {description: Fetch a specific Message, responses: {"200": *message}}
    post:
      description: Update a Message resource
      requestBody: {content: {application/x-www-form-urlencoded: {schema: {properties: {Body: {type: string}, Status: {type: string, enum: [canceled]}}}}}}
      responses: {"200": *message}
    delete: {description: Deletes a Message resource, responses: *gone}
  /2010-04-01/Accounts/{AccountSid}/Messages/{MessageSid}/Media.json:
    get:
      description: Read a list of Media resources
      parameters: [*size, *page, *token]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {<<: *paging, media_list: {type: array, items: {$ref: "#/components/schemas/api.v2010.account.message.media"}}}}}}
  /2010-04-01/Accounts/{AccountSid}/Messages/{MessageSid}/Media/{Sid}.json:
    get:
      description: Fetch a single Media resource
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/api.v2010.account.message.media"}}}}}
    delete: {description: Delete the Media resource, responses: *gone}
  /2010-04-01/Accounts/{AccountSid}/Queues.json:
    get:
      description: Retrieve a list of queues
      parameters: [*size, *page, *token]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {<<: *paging, queues: {type: array, items: {$ref: "#/components/schemas/api.v2010.account.queue"}}}}}}
    post:
      description: Create a queue
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {required: [FriendlyName], properties: {FriendlyName: {type: string}, MaxSize: {type: integer}}}
      responses: {"201": *queue}
  /2010-04-01/Accounts/{AccountSid}/Queues/{Sid}.json:
    get: {description: Fetch a queue, responses: {"200": *queue}}
    post:
      description: Update the queue
      requestBody: {content: {application/x-www-form-urlencoded: {schema: {properties: {FriendlyName: {type: string}, MaxSize: {type: integer}}}}}}
      responses: {"200": *queue}
    delete: {description: Remove an empty queue, responses: *gone}
  /2010-04-01/Accounts/{AccountSid}/Balance.json:
    get:
      description: Fetch the balance of an account
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {account_sid: {type: string}, balance: {type: string}, currency: {type: string}}}}}
components:
  securitySchemes:
    accountSid_authToken: {type: http, scheme: basic}
  schemas:
    api.v2010.account:
      properties:
        date_created: {type: string, format: date-time-rfc-2822, nullable: true}
        friendly_name: {type: string, nullable: true}
        owner_account_sid: {type: string, nullable: true}
        sid: {type: string, nullable: true}
        status: {type: string, enum: [active, suspended, closed]}
        subresource_uris: {type: object, format: uri-map, nullable: true}
        type: {type: string, enum: [Trial, Full]}
    api.v2010.account.message:
      properties:
        body: {type: string, nullable: true}
        direction: {type: string, enum: [inbound, outbound-api]}
        from: {type: string, format: phone-number, nullable: true}
        to: {type: string, nullable: true}
        price: {type: string, nullable: true}
        error_message: {type: string, nullable: true}
        uri: {type: string, nullable: true}
        account_sid: {type: string, nullable: true}
        status: {type: string, enum: [queued, sent, failed, canceled]}
        sid: {type: string, nullable: true}
        date_sent: {type: string, format: date-time-rfc-2822, nullable: true}
        api_version: {type: string, nullable: true}
    api.v2010.account.message.media:
      properties:
        account_sid: {type: string}
        content_type: {type: string}
        parent_sid: {type: string}
        sid: {type: string}
    api.v2010.account.queue:
      properties:
        account_sid: {type: string}
        current_size: {type: integer}
        friendly_name: {type: string}
        max_size: {type: integer}
        sid: {type: string}
