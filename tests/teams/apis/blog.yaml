# Model-written: scopes, slugs, wrappers, and an author who is embedded only in part.
openapi: 3.1.0
info: {title: Blog, version: "1"}
servers: [{url: /api}]
x-shared:
  - &read [{oauth: ["articles:read"]}]
  - &write [{oauth: ["articles:read", "articles:write"]}]
  - &paging [{name: limit, in: query, schema: {type: integer}}, {name: offset, in: query, schema: {type: integer}}]
  - &article
    description: OK
    content: {application/json: {schema: {properties: {article: {$ref: "#/components/schemas/Article"}}}}}
  - &comment
    description: OK
    content: {application/json: {schema: {properties: {comment: {$ref: "#/components/schemas/Comment"}}}}}
  - &user
    description: OK
    content: {application/json: {schema: {properties: {user: {$ref: "#/components/schemas/User"}}}}}
  - &draft
    content:
      application/json:
        schema:
          properties:
            article: {required: [title, body], properties: {title: {type: string}, body: {type: string}}}
paths:
  /me:
    get: {summary: Get the signed-in user, security: [{oauth: [profile]}], responses: {"200": *user}}
  /users/{username}:
    get:
      summary: Get a profile
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {user: {$ref: "#/components/schemas/Profile"}}}}}
  /articles:
    get:
      summary: List articles
      security: *read
      parameters: *paging
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {articles: {type: array, items: {$ref: "#/components/schemas/Article"}}}}}}
    post: {summary: Write an article, security: *write, requestBody: *draft, responses: {"201": *article}}
  /articles/{slug}:
    get: {summary: Read an article, security: *read, responses: {"200": *article}}
    put: {summary: Edit an article, security: *write, requestBody: *draft, responses: {"200": *article}}
    delete: {summary: Delete an article, security: *write, responses: {"204": {description: Gone}}}
  /articles/{slug}/publish:
    post: {summary: Publish an article, security: *write, responses: {"200": *article}}
  /articles/{slug}/comments:
    get:
      summary: List comments
      security: *read
      parameters: *paging
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {properties: {comments: {type: array, items: {$ref: "#/components/schemas/Comment"}}}}}}
    post:
      summary: Add a comment
      security: *write
      requestBody: {content: {application/json: {schema: {properties: {comment: {required: [body], properties: {body: {type: string}}}}}}}}
      responses: {"201": *comment}
  /articles/{slug}/comments/{id}:
    delete: {summary: Delete a comment, security: *write, responses: {"204": {description: Gone}}}
components:
  securitySchemes:
    oauth:
      type: oauth2
      flows:
        clientCredentials:
          tokenUrl: /token
          scopes: {"articles:read": Read, "articles:write": Write, profile: Your own account}
  schemas:
    Profile: {properties: {username: {type: string}, bio: {type: string}}}
    User: {properties: {username: {type: string}, bio: {type: string}, email: {type: string}}}
    Article:
      properties:
        slug: {type: string}
        title: {type: string}
        body: {type: string}
        status: {type: string, enum: [published, draft]}
        viewCount: {type: integer}
        cover: {properties: {url: {type: string}, width: {type: integer}}}
        author: {$ref: "#/components/schemas/Profile"}
    Comment:
      properties: {id: {type: integer}, body: {type: string}, author: {$ref: "#/components/schemas/Profile"}}
