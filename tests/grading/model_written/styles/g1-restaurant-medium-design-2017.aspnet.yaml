openapi: 3.0.1
info:
  title: Restaurant API
  version: v1
paths:
  /api/dining-tables:
    post:
      tags:
      - DiningTables
      summary: Create a dining table
      description: A duplicate floor label is refused with 409 Conflict.
      operationId: CreateDiningTable
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateDiningTableRequest'
      responses:
        '201':
          description: Created
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiningTableDto'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ValidationProblemDetails'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
    get:
      tags:
      - DiningTables
      summary: List dining tables
      operationId: ListDiningTables
      parameters:
      - name: isOutdoor
        in: query
        required: false
        schema:
          type: boolean
      - name: status
        in: query
        required: false
        schema:
          type: string
          enum:
          - available
          - occupied
          - cleared
      - name: pageNumber
        in: query
        required: false
        schema:
          type: integer
          format: int32
      - name: pageSize
        in: query
        required: false
        schema:
          type: integer
          format: int32
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiningTableDtoPagedResult'
  /api/dining-tables/{id}:
    get:
      tags:
      - DiningTables
      summary: Get a dining table
      operationId: GetDiningTable
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiningTableDto'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
    put:
      tags:
      - DiningTables
      summary: Update a dining table
      operationId: UpdateDiningTable
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpdateDiningTableRequest'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiningTableDto'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ValidationProblemDetails'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
  /api/dining-tables/{id}/occupy:
    post:
      tags:
      - DiningTables
      summary: Occupy a dining table
      description: Sets its status to "occupied"; 409 if its current status does not allow that.
      operationId: OccupyDiningTable
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiningTableDto'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
  /api/dining-tables/{id}/clear:
    post:
      tags:
      - DiningTables
      summary: Clear a dining table
      description: Sets its status to "cleared"; 409 if its current status does not allow that.
      operationId: ClearDiningTable
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DiningTableDto'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
  /api/dining-tables/{diningTableId}/reservations:
    post:
      tags:
      - Reservations
      summary: Create a reservation
      operationId: CreateReservation
      parameters:
      - name: diningTableId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateReservationRequest'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReservationDto'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ValidationProblemDetails'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
    get:
      tags:
      - Reservations
      summary: List reservations
      operationId: ListReservations
      parameters:
      - name: diningTableId
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: arrivalTimeFrom
        in: query
        required: false
        schema:
          type: string
          format: date-time
      - name: arrivalTimeTo
        in: query
        required: false
        schema:
          type: string
          format: date-time
      - name: pageNumber
        in: query
        required: false
        schema:
          type: integer
          format: int32
      - name: pageSize
        in: query
        required: false
        schema:
          type: integer
          format: int32
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReservationDtoPagedResult'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
  /api/till-connections:
    post:
      tags:
      - TillConnections
      summary: Create a till connection
      description: apiKey is write-only and is never returned.
      operationId: CreateTillConnection
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateTillConnectionRequest'
      responses:
        '201':
          description: Created
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TillConnectionDto'
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ValidationProblemDetails'
  /api/till-connections/{id}:
    get:
      tags:
      - TillConnections
      summary: Get a till connection
      operationId: GetTillConnection
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TillConnectionDto'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/ProblemDetails'
components:
  schemas:
    CreateDiningTableRequest:
      type: object
      required:
      - floorLabel
      - seatCount
      - minimumSpend
      - isOutdoor
      properties:
        floorLabel:
          type: string
        seatCount:
          type: integer
          format: int32
        minimumSpend:
          type: number
          format: double
        isOutdoor:
          type: boolean
      additionalProperties: false
    DiningTableDto:
      type: object
      required:
      - id
      - floorLabel
      - seatCount
      - minimumSpend
      - isOutdoor
      - status
      - createdAt
      properties:
        id:
          type: string
          format: uuid
        floorLabel:
          type: string
        seatCount:
          type: integer
          format: int32
        minimumSpend:
          type: number
          format: double
        isOutdoor:
          type: boolean
        status:
          type: string
          enum:
          - available
          - occupied
          - cleared
        createdAt:
          type: string
          format: date-time
      additionalProperties: false
    DiningTableDtoPagedResult:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/DiningTableDto'
        pageNumber:
          type: integer
          format: int32
        pageSize:
          type: integer
          format: int32
        totalCount:
          type: integer
          format: int32
        totalPages:
          type: integer
          format: int32
    UpdateDiningTableRequest:
      type: object
      required:
      - floorLabel
      - seatCount
      - minimumSpend
      - isOutdoor
      properties:
        floorLabel:
          type: string
        seatCount:
          type: integer
          format: int32
        minimumSpend:
          type: number
          format: double
        isOutdoor:
          type: boolean
      additionalProperties: false
    CreateReservationRequest:
      type: object
      required:
      - guestName
      - partySize
      - arrivalTime
      - occasion
      - needsHighChair
      properties:
        guestName:
          type: string
        partySize:
          type: integer
          format: int32
        arrivalTime:
          type: string
          format: date-time
        occasion:
          type: string
        needsHighChair:
          type: boolean
      additionalProperties: false
    ReservationDto:
      type: object
      required:
      - id
      - guestName
      - partySize
      - arrivalTime
      - occasion
      - needsHighChair
      - diningTableId
      - confirmationCode
      - createdAt
      properties:
        id:
          type: string
          format: uuid
        guestName:
          type: string
        partySize:
          type: integer
          format: int32
        arrivalTime:
          type: string
          format: date-time
        occasion:
          type: string
        needsHighChair:
          type: boolean
        diningTableId:
          type: string
          format: uuid
        confirmationCode:
          type: string
        createdAt:
          type: string
          format: date-time
      additionalProperties: false
    ReservationDtoPagedResult:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ReservationDto'
        pageNumber:
          type: integer
          format: int32
        pageSize:
          type: integer
          format: int32
        totalCount:
          type: integer
          format: int32
        totalPages:
          type: integer
          format: int32
    CreateTillConnectionRequest:
      type: object
      required:
      - vendorName
      - terminalNumber
      - apiKey
      properties:
        vendorName:
          type: string
        terminalNumber:
          type: string
        apiKey:
          type: string
          writeOnly: true
      additionalProperties: false
    TillConnectionDto:
      type: object
      required:
      - id
      - vendorName
      - terminalNumber
      - createdAt
      properties:
        id:
          type: string
          format: uuid
        vendorName:
          type: string
        terminalNumber:
          type: string
        createdAt:
          type: string
          format: date-time
      additionalProperties: false
    ValidationProblemDetails:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          format: int32
        detail:
          type: string
        instance:
          type: string
        errors:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
    ProblemDetails:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          format: int32
        detail:
          type: string
        instance:
          type: string
