# Model-written, in the manner of GitHub: two keys in a path, bare arrays, numbers beside ids.
openapi: 3.0.3
info: {title: Code Hosting v3 REST API, version: 1.1.4}
x-shared:
  - &missing {description: Not found, content: {application/json: {schema: {properties: {message: {type: string}, documentation_url: {type: string}}}}}}
  - &per_page {name: per_page, in: query, schema: {type: integer}}
  - &page {name: page, in: query, schema: {type: integer}}
  - &link {Link: {schema: {type: string}}}
  - &repo {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/repository"}}}}
  - &repos {description: OK, headers: *link, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/repository"}}}}}
  - &issue {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/issue"}}}}
  - &comment {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/issue-comment"}}}}
  - &label {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/label"}}}}
  - &run {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/workflow-run"}}}}
  - &comment_body {content: {application/json: {schema: {required: [body], properties: {body: {type: string}}}}}}
  - &done {"204": {description: Done}, "404": *missing}
paths:
  /user:
    get:
      summary: Get the authenticated user
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/simple-user"}}}}}
  /users/{username}:
    get:
      summary: Get a user
      responses: {"200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/simple-user"}}}}, "404": *missing}
  /users/{username}/repos:
    get: {summary: List repositories for a user, parameters: [*per_page, *page], responses: {"200": *repos}}
  /orgs/{org}/repos:
    get:
      summary: List organization repositories
      parameters:
        - {name: type, in: query, schema: {type: string, enum: [all, public, private, forks]}}
        - {name: sort, in: query, schema: {type: string, enum: [created, pushed, full_name]}}
        - *per_page
        - *page
      responses: {"200": *repos}
    post:
      summary: Create an organization repository
      requestBody:
        content:
          application/json:
            schema: {required: [name], properties: {name: {type: string}, description: {type: string}, private: {type: boolean}, auto_init: {type: boolean}}}
      responses: {"201": *repo}
  /repos/{owner}/{repo}:
    get: {summary: Get a repository, responses: {"200": *repo, "301": *missing, "404": *missing}}
    patch:
      summary: Update a repository
      requestBody: {content: {application/json: {schema: {properties: {name: {type: string}, description: {type: string}, private: {type: boolean}}}}}}
      responses: {"200": *repo, "404": *missing}
    delete: {summary: Delete a repository, responses: *done}
  /repos/{owner}/{repo}/issues:
    get:
      summary: List repository issues
      parameters:
        - {name: state, in: query, schema: {type: string, enum: [open, closed, all]}}
        - {name: since, in: query, schema: {type: string, format: date-time}}
        - *per_page
        - *page
      responses: {"200": {description: OK, headers: *link, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/issue"}}}}}}
    post:
      summary: Create an issue
      requestBody:
        content:
          application/json:
            schema:
              required: [title]
              properties:
                title: {oneOf: [{type: string}, {type: integer}]}
                body: {type: string}
                assignee: {type: string, nullable: true}
                labels: {type: array, items: {type: string}}
      responses: {"201": *issue, "404": *missing}
  /repos/{owner}/{repo}/issues/{issue_number}:
    get: {summary: Get an issue, responses: {"200": *issue, "404": *missing}}
    patch:
      summary: Update an issue
      requestBody:
        content:
          application/json:
            schema: {properties: {title: {type: string}, body: {type: string}, state: {type: string, enum: [open, closed]}}}
      responses: {"200": *issue, "404": *missing}
  /repos/{owner}/{repo}/issues/{issue_number}/lock:
    put:
      summary: Lock an issue
      requestBody: {content: {application/json: {schema: {properties: {lock_reason: {type: string, enum: [off-topic, too heated, spam]}}}}}}
      responses: *done
    delete: {summary: Unlock an issue, responses: *done}
  /repos/{owner}/{repo}/issues/{issue_number}/comments:
    get:
      summary: List issue comments
      parameters: [*per_page, *page]
      responses: {"200": {description: OK, headers: *link, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/issue-comment"}}}}}}
    post: {summary: Create an issue comment, requestBody: *comment_body, responses: {"201": *comment}}
  /repos/{owner}/{repo}/issues/comments/{comment_id}:
    get: {summary: Get an issue comment, responses: {"200": *comment, "404": *missing}}
    patch: {summary: Update an issue comment, requestBody: *comment_body, responses: {"200": *comment}}
    delete: {summary: Delete an issue comment, responses: *done}
  /repos/{owner}/{repo}/labels:
    post:
      summary: Create a label
      requestBody: {content: {application/json: {schema: {required: [name], properties: {name: {type: string}, color: {type: string}}}}}}
      responses: {"201": *label}
  /repos/{owner}/{repo}/labels/{name}:
    get: {summary: Get a label, responses: {"200": *label, "404": *missing}}
    patch:
      summary: Update a label
      requestBody: {content: {application/json: {schema: {properties: {new_name: {type: string}, color: {type: string}}}}}}
      responses: {"200": *label}
    delete: {summary: Delete a label, responses: *done}
  /repos/{owner}/{repo}/actions/runs:
    get:
      summary: List workflow runs for a repository
      parameters: [{name: branch, in: query, schema: {type: string}}, *per_page, *page]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: {properties: {total_count: {type: integer}, workflow_runs: {type: array, items: {$ref: "#/components/schemas/workflow-run"}}}}
  /repos/{owner}/{repo}/actions/runs/{run_id}:
    get: {summary: Get a workflow run, responses: {"200": *run}}
  /repos/{owner}/{repo}/actions/runs/{run_id}/rerun:
    post:
      summary: Re-run a workflow
      requestBody: {content: {application/json: {schema: {properties: {enable_debug_logging: {type: boolean}}}}}}
      responses: {"201": {description: OK, content: {application/json: {schema: {type: object, properties: {}, additionalProperties: false}}}}}
components:
  schemas:
    simple-user:
      properties:
        login: {type: string}
        id: {type: integer, format: int64}
        node_id: {type: string}
        avatar_url: {type: string, format: uri}
        site_admin: {type: boolean}
    repository:
      properties:
        id: {type: integer, format: int64}
        node_id: {type: string}
        name: {type: string}
        full_name: {type: string}
        owner: {$ref: "#/components/schemas/simple-user"}
        private: {type: boolean}
        description: {type: string, nullable: true}
        issues_url: {type: string}
        topics: {type: array, items: {type: string}}
        permissions: {properties: {admin: {type: boolean}, push: {type: boolean}}}
        created_at: {type: string, format: date-time}
    label:
      properties: {id: {type: integer}, name: {type: string}, color: {type: string}, default: {type: boolean}}
    issue:
      properties:
        id: {type: integer}
        number: {type: integer}
        state: {type: string}
        title: {type: string}
        body: {type: string, nullable: true}
        user: {$ref: "#/components/schemas/simple-user"}
        assignee: {$ref: "#/components/schemas/simple-user"}
        labels: {type: array, items: {oneOf: [{type: string}, {$ref: "#/components/schemas/label"}]}}
        locked: {type: boolean}
        comments: {type: integer}
        repository: {$ref: "#/components/schemas/repository"}
        author_association: {type: string, enum: [COLLABORATOR, FIRST_TIMER, OWNER]}
    issue-comment:
      properties:
        id: {type: integer}
        body: {type: string}
        user: {$ref: "#/components/schemas/simple-user"}
        issue_url: {type: string, format: uri}
        reactions: {properties: {total_count: {type: integer}, "+1": {type: integer}, heart: {type: integer}}}
    workflow-run:
      properties:
        id: {type: integer}
        name: {type: string}
        head_branch: {type: string}
        status: {type: string, nullable: true}
        actor: {$ref: "#/components/schemas/simple-user"}
        repository: {$ref: "#/components/schemas/repository"}
