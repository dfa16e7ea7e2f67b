version: 1
id: task_board
difficulty: medium
brief: |-
  Small teams want to swap the sticky notes on their wall for something that works from home.

  A board has a name and an optional description, and the server records when it was created. A board owns its columns. Each column has a name, a position counted from the left and, if the team likes, a color.

  A card belongs to one column at a time and has a title, an optional description and an optional due date. A card can have several assignees. Each of them is a user from the company directory, which another team manages, and one user can be on many cards.
resources:
  board:
    also: [kanban, task board, project]
    fields:
      name: {type: string, also: [title]}
      description: {type: string, also: [details, summary], optional: true}
    server_fields:
      created: {type: datetime, also: [creation time, creation date, create time]}
  column:
    parent: board
    also: [lane, list, stage]
    fields:
      name: {type: string, also: [title, label]}
      position: {type: integer, also: [order, index, rank, sort order], optional: true}
      color: {type: string, also: [colour], optional: true}
  card:
    parent: column
    also: [task, ticket, item]
    fields:
      title: {type: string, also: [name]}
      description: {type: string, also: [details, notes, body], optional: true}
      due date: {type: date, also: [due, deadline, due on], optional: true}
  assignee:
    kind: link
    parent: card
    also: [assignment, member, assigned user]
    fields:
      user: {type: id, also: [assignee, member, person]}
constraints:
  - says: People can list the boards and create a new one.
    needs: [{do: list, to: board}, {do: create, to: board}]
  - says: They add columns to a board, and the app lists a board's columns in order to draw it.
    needs: [{do: create, to: column}, {do: list, to: column}]
  - says: The cards in a column can be listed, and filtered by due date.
    needs: [{do: list, to: card, filters: [due date]}]
  - says: Anyone can add a card to a column, and later edit its title, description or due date.
    needs:
      - {do: create, to: card}
      - {do: update, to: card, takes: [title, description, due date]}
  - says: As the work goes on, people move a card by naming the column that it should go to.
    needs: [{do: action, to: card, verbs: [move, transfer, relocate], sets: column, takes: [column]}]
  - says: A user can be added to a card as an assignee, and an assignee can be taken off again.
    needs:
      - {do: create, to: assignee, verbs: [assign]}
      - {do: delete, to: assignee, verbs: [unassign]}
  - says: The app itself draws overdue cards in red.
