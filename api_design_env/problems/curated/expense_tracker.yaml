version: 1
id: expense_tracker
difficulty: easy
brief: >-
  Freelancers dread the shoebox of receipts at the end of the tax year, so our app has them note
  their spending as it happens. An expense has an amount, a merchant, a date, a category typed in
  as a word, and a flag for whether it is billable to a client.
resources:
  expense:
    also: [spending, transaction, purchase, cost]
    fields:
      amount: {type: money, also: [total, cost, price, value]}
      merchant: {type: string, also: [merchant name, vendor, payee, supplier]}
      date: {type: date, also: [spent, spent on, incurred, incurred on, purchase date]}
      category: {type: string, also: [type, kind]}
      billable: {type: boolean, also: [chargeable, reimbursable]}
constraints:
  - says: A freelancer records a new expense straight after paying.
    needs: [{do: create, to: expense, verbs: [record, log]}]
  - says: Expenses can be listed, and narrowed by category or by whether they are billable.
    needs: [{do: list, to: expense, filters: [category, billable]}]
  - says: Any one expense can be opened to check its details.
    needs: [{do: read, to: expense}]
  - says: A mistyped expense can be corrected, and one that was entered twice can be deleted.
    needs: [{do: update, to: expense}, {do: delete, to: expense}]
