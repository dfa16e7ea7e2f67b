openapi: 3.1.0
info:
  title: Warehouse Stock Control API
  version: 2.1.0
paths:
  /api/v2/products:
    post:
      summary: Create a product
      operationId: create_product
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Product'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Product'
        '409':
          description: Conflict
  /api/v2/products/batch_create:
    post:
      summary: Create many products at once
      operationId: create_many_products_at_once
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProductBatchRequest'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProductBatchResponse'
  /api/v2/products/{product_id}:
    get:
      summary: Get a product
      operationId: get_product
      parameters:
      - name: product_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Product'
    patch:
      summary: Update a product
      operationId: update_product
      parameters:
      - name: product_id
        in: path
        required: true
        schema:
          type: string
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Product'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Product'
        '412':
          description: Precondition Failed
  /api/v2/products/{product_id}/recall:
    post:
      summary: Recall a product
      operationId: recall_product
      parameters:
      - name: product_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Product'
  /api/v2/products/{product_id}/discontinue:
    post:
      summary: Discontinue a product
      operationId: discontinue_product
      parameters:
      - name: product_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Product'
  /api/v2/products/{product_id}/stock_lots:
    post:
      summary: Create a stock lot
      operationId: create_stock_lot
      parameters:
      - name: product_id
        in: path
        required: true
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StockLot'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StockLot'
  /api/v2/products/{product_id}/stock_lots/{stock_lot_id}:
    get:
      summary: Get a stock lot
      operationId: get_stock_lot
      parameters:
      - name: product_id
        in: path
        required: true
        schema:
          type: string
      - name: stock_lot_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StockLot'
  /api/v2/products/{product_id}/stock_lots/{stock_lot_id}/quarantine:
    post:
      summary: Quarantine a stock lot
      operationId: quarantine_stock_lot
      parameters:
      - name: product_id
        in: path
        required: true
        schema:
          type: string
      - name: stock_lot_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StockLot'
  /api/v2/products/{product_id}/packing_specification:
    get:
      summary: Get the packing specification
      operationId: get_packing_specification
      parameters:
      - name: product_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PackingSpecification'
    patch:
      summary: Update the packing specification
      operationId: update_packing_specification
      parameters:
      - name: product_id
        in: path
        required: true
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PackingSpecification'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PackingSpecification'
  /api/v2/courier_accounts:
    post:
      summary: Create a courier account
      operationId: create_courier_account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CourierAccount'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CourierAccount'
  /api/v2/courier_accounts/{courier_account_id}:
    get:
      summary: Get a courier account
      operationId: get_courier_account
      parameters:
      - name: courier_account_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CourierAccount'
        '404':
          description: Not Found
  /api/v2/storage_bins:
    post:
      summary: Create a storage bin
      operationId: create_storage_bin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StorageBin'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StorageBin'
    get:
      summary: List storage bins
      operationId: list_storage_bins
      parameters:
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 100
          default: 25
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StorageBinList'
  /api/v2/storage_bins/{storage_bin_id}/products:
    get:
      summary: List the products of a storage bin
      operationId: list_products_of_storage_bin
      parameters:
      - name: storage_bin_id
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 100
          default: 25
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProductList'
        '404':
          description: Not Found
  /api/v2/storage_bins/{storage_bin_id}/products/{product_id}:
    put:
      summary: Link a product to a storage bin
      operationId: link_product_to_storage_bin
      parameters:
      - name: storage_bin_id
        in: path
        required: true
        schema:
          type: string
      - name: product_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '204':
          description: No Content
        '404':
          description: Not Found
    delete:
      summary: Unlink a product from a storage bin
      operationId: unlink_product_from_storage_bin
      parameters:
      - name: storage_bin_id
        in: path
        required: true
        schema:
          type: string
      - name: product_id
        in: path
        required: true
        schema:
          type: string
      responses:
        '204':
          description: No Content
        '404':
          description: Not Found
components:
  schemas:
    Product:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        sku:
          type: string
        name:
          type: string
        category:
          type: string
        reorder_level:
          type: integer
        fragile:
          type: boolean
        status:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
    ProductBatchRequest:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Product'
    ProductBatchResponse:
      type: object
      properties:
        products:
          type: array
          items:
            $ref: '#/components/schemas/Product'
    ProductList:
      type: object
      properties:
        products:
          type: array
          items:
            $ref: '#/components/schemas/Product'
        next_cursor:
          type:
          - string
          - 'null'
      required:
      - products
    StockLot:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        product_id:
          type: string
          readOnly: true
        batch_code:
          type: string
        expiry_date:
          type: string
          format: date
        bonded:
          type: boolean
        status:
          type: string
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
    PackingSpecification:
      type: object
      properties:
        product_id:
          type: string
          readOnly: true
        units_per_case:
          type: integer
        cases_per_pallet:
          type: integer
        stackable:
          type: boolean
    CourierAccount:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        carrier_name:
          type: string
        contract_number:
          type: string
        api_key:
          type: string
          writeOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - carrier_name
      - contract_number
      - api_key
    StorageBin:
      type: object
      properties:
        id:
          type: string
          readOnly: true
        location_code:
          type: string
        rack_level:
          type: integer
        weight_limit:
          type: number
        chilled:
          type: boolean
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - location_code
      - rack_level
      - weight_limit
    StorageBinList:
      type: object
      properties:
        storage_bins:
          type: array
          items:
            $ref: '#/components/schemas/StorageBin'
        next_cursor:
          type:
          - string
          - 'null'
      required:
      - storage_bins
