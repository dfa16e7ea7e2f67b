version: 3
id: tool_library
difficulty: medium
brief: >-
  Our street shares its tools. A tool has a name, a category and an optional deposit.
  A loan belongs to one tool and has a due date and a status. The server sets its start time.
model:
  tool:
    also: [equipment]
    fields:
      name: required, also title
      category: required
      deposit: money
  loan:
    parent: tool
    fields:
      due date: date, required
      start time: datetime, required, server
      status: required, workflow
constraints:
  - says: Neighbours can add a tool, and list the tools by category.
    needs:
      - {do: create, to: tool}
      - {do: list, to: tool, filters: [category]}
  - says: They take out a loan on a tool, which is refused if the tool is already out.
    needs: [{do: create, to: loan, demands: [conflict]}]
  - says: They close the loan when they bring the tool back. Loans are never deleted.
    needs: [{do: action, to: loan, verbs: [close, return], sets: status}]
    forbids: [{do: delete, to: loan}]
  - says: Reminders are sent by another service.
