version: 1
id: todo_crud
difficulty: easy
brief: >-
  We are building a small to-do app for one person's daily chores, and the mobile team needs an
  API for it. A todo has a title, a description and a completed flag.
resources:
  todo:
    also: [task, to do, chore]
    fields:
      title: {type: string, also: [name]}
      description: {type: string, also: [note, details]}
      completed: {type: boolean, also: [done, finished, status]}
constraints:
  - says: The home screen shows the todos, and can be narrowed by whether they are completed.
    needs: [{do: list, to: todo, filters: [completed]}]
  - says: Tapping a todo opens it on its own.
    needs: [{do: read, to: todo}]
  - says: People add a todo whenever something comes up.
    needs: [{do: create, to: todo}]
  - says: A todo can be edited later, which is also how it is marked as completed.
    needs: [{do: update, to: todo, takes: [title, description, completed]}]
  - says: A todo that no longer matters can be deleted.
    needs: [{do: delete, to: todo}]
