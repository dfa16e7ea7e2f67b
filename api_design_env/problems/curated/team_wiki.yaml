version: 1
id: team_wiki
difficulty: medium
brief: |-
  Too much of what our company knows lives in people's heads, so we are building a wiki.

  Each department gets a space, which has a name, a short key and an optional description. A page belongs to one space and has a title, a body and optional labels. The server records when a page was last updated.

  Every save leaves behind a revision, which belongs to its page. The server fills in all of a revision, which is the body as it stood, the author and when it was created.
resources:
  space:
    also: [workspace, wiki, section]
    fields:
      name: {type: string, also: [title]}
      key: {type: string, also: [short key, slug, code]}
      description: {type: string, also: [summary, details], optional: true}
  page:
    parent: space
    also: [article, document, doc]
    fields:
      title: {type: string, also: [name, heading]}
      body: {type: string, also: [content, text, markdown]}
      labels: {type: array, also: [tags, keywords], optional: true}
    server_fields:
      updated: {type: datetime, also: [last updated, modified, last modified, update time]}
  revision:
    parent: page
    also: [version, history, edit]
    server_fields:
      body: {type: string, also: [content, text, snapshot]}
      author: {type: id, also: [editor, user, edited by, created by]}
      created: {type: datetime, also: [saved, timestamp, create time]}
constraints:
  - says: An admin creates a space, and is refused if its key clashes with that of an existing space.
    needs: [{do: create, to: space, demands: [conflict]}]
  - says: The front door of the wiki is a list of the spaces.
    needs: [{do: list, to: space}]
  - says: Within a space, staff list the pages by their labels, or search the pages by free text.
    needs: [{do: list, to: page, filters: [labels]}, {do: search, to: page}]
  - says: Anyone can write a new page, and open a single page to read it.
    needs: [{do: create, to: page}, {do: read, to: page}]
  - says: >-
      Anyone can edit a page. Two people often do so at once, and a save that is based on an
      out-of-date copy must be turned down rather than overwrite the other's work.
    needs: [{do: update, to: page, demands: [precondition]}]
  - says: During a spring clean, an admin deletes many of a space's pages in one request.
    needs: [{do: delete, to: page, bulk: true}]
  - says: Staff can list a page's revisions, and restore one of them.
    needs:
      - {do: list, to: revision}
      - {do: action, to: revision, verbs: [restore, restoration, revert, roll back, rollback]}
  - says: A revision itself is never edited or deleted.
    forbids: [{do: update, to: revision}, {do: delete, to: revision}]
  - says: Pages are written in Markdown, which the browser turns into formatted text.
