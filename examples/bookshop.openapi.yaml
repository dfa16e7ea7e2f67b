openapi: 3.1.0
info: {title: Bookshop, version: "2"}
servers: [{url: /shop/v2}]
paths:
  /books:
    get:
      summary: List books
      parameters:
        - {name: genre, in: query, schema: {type: string}}
        - $ref: "#/components/parameters/PageSize"
        - $ref: "#/components/parameters/PageToken"
      responses:
        "200":
          description: A page of books
          content:
            application/json:
              schema:
                type: object
                properties:
                  results: {type: array, items: {$ref: "#/components/schemas/Book"}}
                  nextPageToken: {type: string}
        "400": {$ref: "#/components/responses/Problem"}
    post:
      summary: Add a book
      requestBody: {$ref: "#/components/requestBodies/Book"}
      responses:
        "201": {$ref: "#/components/responses/Book"}
        "422": {$ref: "#/components/responses/Problem"}
  /books/{bookId}:
    parameters: [{name: bookId, in: path, required: true, schema: {type: string}}]
    get:
      summary: Get a book
      responses:
        "200": {$ref: "#/components/responses/Book"}
        "404": {$ref: "#/components/responses/Problem"}
    patch:
      summary: Edit a book
      requestBody: {$ref: "#/components/requestBodies/Book"}
      responses:
        "200": {$ref: "#/components/responses/Book"}
        "404": {$ref: "#/components/responses/Problem"}
    delete:
      summary: Remove a book
      responses:
        "204": {description: Removed}
        "404": {$ref: "#/components/responses/Problem"}
  /pre-orders:
    get:
      summary: List pre-orders
      parameters:
        - $ref: "#/components/parameters/PageSize"
        - $ref: "#/components/parameters/PageToken"
      responses:
        "200":
          description: A page of pre-orders
          content:
            application/json:
              schema:
                type: object
                properties:
                  results: {type: array, items: {$ref: "#/components/schemas/PreOrder"}}
                  nextPageToken: {type: string}
        "400": {$ref: "#/components/responses/Problem"}
    post:
      summary: Place a pre-order
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PreOrder"}
      responses:
        "201": {$ref: "#/components/responses/PreOrder"}
        "422": {$ref: "#/components/responses/Problem"}
  /pre-orders/{preOrderId}:
    parameters: [{name: preOrderId, in: path, required: true, schema: {type: string}}]
    get:
      summary: Get a pre-order
      responses:
        "200": {$ref: "#/components/responses/PreOrder"}
        "404": {$ref: "#/components/responses/Problem"}
  /pre-orders/{preOrderId}:cancel:
    parameters: [{name: preOrderId, in: path, required: true, schema: {type: string}}]
    post:
      summary: Cancel a pre-order
      responses:
        "200": {$ref: "#/components/responses/PreOrder"}
        "409": {$ref: "#/components/responses/Problem"}
components:
  parameters:
    PageSize: {name: pageSize, in: query, schema: {type: integer}}
    PageToken: {name: pageToken, in: query, schema: {type: string}}
  requestBodies:
    Book:
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Book"}
  responses:
    Book:
      description: The book
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Book"}
    PreOrder:
      description: The pre-order
      content:
        application/json:
          schema: {$ref: "#/components/schemas/PreOrder"}
    Problem:
      description: What went wrong
      content:
        application/problem+json:
          schema:
            type: object
            properties:
              type: {type: string}
              title: {type: string}
              status: {type: integer}
              detail: {type: string}
  schemas:
    Book:
      type: object
      properties:
        id: {type: string, readOnly: true}
        title: {type: string}
        genre: {type: string, enum: [fiction, history, science]}
        pageCount: {type: integer}
        releaseDate: {type: string, format: date}
    PreOrder:
      type: object
      required: [bookId, quantity]
      properties:
        id: {type: string, readOnly: true}
        bookId: {type: string}
        quantity: {type: integer}
        giftNote: {type: string}
        status: {type: string, enum: [placed, cancelled], readOnly: true}
        placedAt: {type: string, format: date-time, readOnly: true}
