version: 1
id: blog_platform
difficulty: medium
brief: |-
  We run an online magazine with a dozen writers, and want an API behind both the editor and the public site.

  A post has a title, a body, an author and any number of tags. Its status starts as draft, and the server records when it was published.

  A comment belongs to one post and holds its text and its author; the server notes when it was created. A tag comes into being the first time that a writer uses it. It has a name, and the server gives it a slug and keeps its post count.
resources:
  post:
    also: [article, blog post, entry, story]
    fields:
      title: {type: string, also: [headline, name]}
      body: {type: string, also: [content, text]}
      author: {type: id, also: [writer, user, author name], optional: true}
      tags: {type: array, also: [labels, keywords, tag names], optional: true}
    workflow_fields:
      status: {type: string, also: [state, draft]}
    server_fields:
      published: {type: datetime, also: [publication date, publish date, publish time, published on]}
  comment:
    parent: post
    also: [reply, response]
    fields:
      text: {type: string, also: [body, content, message]}
      author: {type: id, also: [user, commenter, author name], optional: true}
    server_fields:
      created: {type: datetime, also: [creation time, create time, posted, timestamp]}
  tag:
    also: [label, topic, keyword]
    fields:
      name: {type: string, also: [title, label]}
    server_fields:
      slug: {type: string, also: [handle, permalink]}
      post count: {type: integer, also: [usage count, number of posts, total posts]}
constraints:
  - says: A writer creates a post, and can go on editing it for as long as they like.
    needs: [{do: create, to: post}, {do: update, to: post}]
  - says: When a draft is ready, the writer publishes the post.
    needs: [{do: action, to: post, verbs: [publish, publication, release], sets: status, states: [published, live]}]
  - says: Posts can be listed, with filters for status, author and tags.
    needs: [{do: list, to: post, filters: [status, author, tags]}]
  - says: Following a headline opens that single post.
    needs: [{do: read, to: post}]
  - says: An editor can delete a post altogether.
    needs: [{do: delete, to: post}]
  - says: Readers see the list of a post's comments and can add their own.
    needs: [{do: list, to: comment}, {do: create, to: comment}]
  - says: Moderators delete any comment that breaks the house rules.
    needs: [{do: delete, to: comment}]
  - says: The sidebar lists all the tags in use.
    needs: [{do: list, to: tag}]
  - says: Writers and readers sign in through the account system that we already have.
