version: 3
world: expense_claims
revision: 1
split: train
brief:
  - "Getting your money back at Harrow & Finch: questions that Finance is tired of answering. The new expenses system must make each answer true."
  - "Expenses FAQ, maintained by the Harrow & Finch finance team. Please read it before messaging us. (Developers: this is also your spec.)"
model:
  department:
    fields:
      name: required
      budget: money
  employee:
    fields:
      department: link, required
      name: required
      sort code: label payroll
      salary band: string, server, label payroll
  approver:
    fields:
      department: link, required
      name: required
  assistant:
    fields:
      name: required
  delegation:
    fields:
      employee: link, required
      assistant: link, required
  claim:
    permanent: true
    fields:
      employee: link, required
      purpose: required
      total: money, server
      claim number: unique, server
      audit score: integer, server, label forensic
      signoff token: unique, server, secret
    transitions:
      submit: draft -> submitted
      approve: submitted -> approved
      reject: submitted -> rejected
  expense:
    fields:
      claim: link, required
      category: meals|rail|hotel|sundries, required
      amount: money, required
  receipt:
    fields:
      claim: link, required
      image: binary, bulky, required
    transitions:
      discard: attached -> discarded
  journey log:
    fields:
      employee: link, required
      origin: required
      destination: required
      allowance: money, server
  card charge:
    permanent: true
    fields:
      employee: link, required
      merchant: required
      amount: money, required
      charge date: date, required
      memo: string
  reimbursement:
    permanent: true
    fields:
      claim: link, required
      amount: money, required
      remittance code: unique, server
      value date: date, server
  advance:
    fields:
      employee: link, required
      amount: money, required
      currency: euro|dollar|yen, required
    transitions:
      authorise: requested -> authorised
  reviewer:
    fields:
      name: required
  spot check:
    fields:
      claim: link, required
      reviewer: link
      concern: required
    transitions:
      clear: pending -> cleared
  policy limit:
    fields:
      city: required
      nightly cap: money, required
roles:
  employee:
    rules:
      reads claim, journey log, card charge, advance, delegation if employee_id == me; reads employee if id == me: "Can I see a colleague's things? No: only your own employee record, claims, journey logs, card charges, advances and delegations."
      reads expense, receipt, reimbursement via claim: "Expenses, receipts and reimbursements? Just those on your claims."
      never reads forensic, spot check: "Forensic fields and spot checks? Nice try."
      never writes claim.approve, claim.reject, advance.authorise, reimbursement, policy limit: "And no, you can't approve or reject claims, authorise advances, or write reimbursements or policy limits."
  assistant:
    rules:
      reads employee if delegations.assistant_id == me; reads claim via employee; reads expense, receipt via claim: "Whom can an assistant look after? Only an employee with a delegation to them; that covers the employee's claims and the expenses and receipts in them."
      never reads payroll, forensic: "Payroll and forensic fields aren't part of the deal."
  approver:
    rules:
      reads employee if department_id == me.department_id; reads claim, advance via employee; reads expense, receipt via claim: "How far does an approver's view go? To employees of their department, those people's claims and advances, and the claims' expenses and receipts. No further."
      writes department if id == me.department_id: "Which department can they edit? Theirs only."
      never reads payroll: "Do they get payroll fields? They do not."
  clerk:
    says: "That's us, in Accounts Payable."
    rules:
      never reads employee.salary band: "Does Finance know my salary band? Clerks can't see it."
      never writes claim.approve: "We can't approve a claim for you, so stop asking."
  reviewer:
    says: "Internal audit."
    rules:
      never reads payroll: "Reviewers work without payroll fields."
journeys:
  - by: employee
    about: claim
    steps:
      - create; sets purpose; with expenses (category, amount)
      - action submit
      - by approver; holds id; read; shows purpose, total
      - action approve
    says:
      - "Q: How does it all work? A: You, the employee, create a claim with its purpose and all its expenses (category and amount) on one form. When ready, submit it. Your approver is sent the claim's id, only that, reads the purpose and total, and approves."
  - by: employee
    about: claim
    holds: id
    steps:
      - create receipts; sets image
    says:
      - "Q: Must I staple things? A: Please don't. An employee uses the claim's id to add a receipt, uploading its image."
  - by: employee
    about: receipt
    holds: id
    says:
      - "Q: I attached a holiday snap by mistake! A: Any employee can deal with a wrong receipt from its id."
    sides:
      - steps: delete
        says:
          - "Delete it and it's truly gone. We don't want it either."
          - "It's erased on the spot, with no archive, we promise."
      - facts: receipt is permanent
        steps: action discard
        says:
          - "Mark it discarded. The VAT office forbids us ever to erase a receipt, even that one."
          - "You can discard it, but like all receipts it stays in the vault for good. Sorry."
  - by: assistant
    about: claim
    holds: id
    steps:
      - update; sets purpose
    says:
      - "Q: Can an assistant reword the purpose on the boss's claim? A: Yes, with the claim's id."
    sides:
      - step 1: when contended
        says:
          - "If the boss edited it while you had it up, you'll be stopped and asked to reload."
          - "You're often both in there, so we won't accept wording typed over a copy that has since changed."
      - step 1: when never_reads
        says:
          - "It's done from the calendar add-in, which passes the meeting title along without ever opening the claim."
          - "You needn't, and from the email gateway can't, view it beforehand."
  - by: employee
    about: delegation
    steps:
      - list assistant; shows name; search
      - create; sets assistant
      - by assistant; holds employee.id; list employee.claims; shows purpose, status
    says:
      - "Q: Can my PA do this for me? A: The employee types a search over all assistants, sees their names, and creates a delegation to one assistant. Given just your employee id, the assistant can then leaf through your many claims, with purpose and status."
  - by: employee
    about: claim
    holds: claim number
    steps:
      - read; shows status, total
    says:
      - "Q: I've only the claim number. Where has it got to? A: That's enough for an employee to get the claim's status and total."
    sides:
      - step 1: when conceals
        says:
          - "Before you try the CEO's: other people's numbers behave just as unissued ones do."
          - "If it isn't yours, we won't let on whether there's such a claim at all."
      - step 1: when tells_forbidden
        says:
          - "If it fails, you'll be told which it is: a colleague's number, or nobody's."
          - "'Not permitted' means you've copied a teammate's; 'not found' means a slip of the finger. We keep the two apart."
  - by: approver
    about: claim
    steps:
      - list; shows total, employee.name; where status == 'submitted'; sort total
      - action approve
    says:
      - "Q: I'm an approver back from leave to 300 claims. Help? A: List only the submitted ones, with total and employee name, ordered on total, and approve a bunch."
    sides:
      - step 2: when all_or_nothing
        says:
          - "The bunch is posted as one journal, so a single problem means nothing is approved."
          - "Be aware that they pass together or not at all, to keep the budget check honest."
      - step 2: when one_by_one
        says:
          - "Dodgy ones won't spoil it for the rest, and you'll hear how each fared."
          - "Don't worry if one was already dealt with: we'll point it out and do the others."
  - by: approver
    about: claim
    holds: id
    steps:
      - action reject
    says:
      - "Q: Someone claimed a jet ski. A: As approver, use the claim's id to reject it."
    sides:
      - facts: claim.reject needs a reason
        says:
          - "You'll have to give a reason. Yes, always, even for a jet ski."
          - "A reason is non-negotiable, or they just ring us."
      - says:
          - "There's nowhere to say why. Have that chat in person."
          - "We deliberately take no comments, after what some of you wrote."
  - by: approver
    about: claim
    holds: signoff token
    steps:
      - action approve; when tells_conflict
    says:
      - "Q: What's the signoff token in my text message? A: An approver can approve the claim by entering that and nothing else. You'll get one complaint for a token we don't know and another if the claim isn't awaiting approval."
  - by: approver
    about: claim
    holds: id
    steps:
      - read; shows total, employee.name
      - list expenses; shows category, amount; when few
    says:
      - "Q: Can I see what's inside first? A: From the claim's id, an approver gets its total and the employee's name, then its expenses with category and amount. A claim holds 25 at most."
  - by: clerk
    about: claim
    holds: claim number
    steps:
      - create reimbursements; sets amount
    says:
      - "Q: Who actually pays me? A: A clerk, working from the claim number alone, creates a reimbursement of the amount on that claim."
    sides:
      - step 1: when retried
        says:
          - "And no, you won't be paid double when our ledger hiccups and sends it again."
          - "Our software re-posts anything unconfirmed, but however often it does, you get one payment."
      - step 1: when no_retry_key
        says:
          - "The Friday run strips out duplicates, just as well, since our ledger can't put a unique ticket on each posting."
          - "Entering it twice does no damage, and our 2004 package couldn't send a repeat-guard if you asked it to, so don't."
  - by: employee
    about: reimbursement
    holds: remittance code
    steps:
      - read; shows amount, value date
    says:
      - "Q: What's this remittance code on my bank statement? A: With only that, an employee can pull up the reimbursement's amount and value date."
    sides:
      - step 1: when bookmark
        says:
          - "It's not confidential, so feel free to paste the page's link into your budgeting spreadsheet."
          - "Each code has its own web address, which you're welcome to add to your favourites."
      - facts: reimbursement.remittance code is secret
        says:
          - "Guard it: the bank lets anyone quoting it redirect the money, so we keep it out of IT's browsing records."
          - "The code doubles as your phone-banking proof and is every bit as secret as that sounds."
  - by: employee
    about: journey log
    steps:
      - create; sets origin, destination; shows allowance
    says:
      - "Q: I drove. What do I get? A: The employee makes a new journey log with origin and destination, and we work out the allowance."
    sides:
      - step 1: when later
        then: read; shows allowance
        says:
          - "Distances come from a bureau that takes till next morning, so look at it again then."
          - "Not instantly, mind. Give it a couple of hours and reopen the log."
      - step 1: when at_once
        says:
          - "You'll have the figure the instant you press Save, as part of the confirmation."
          - "No waiting and no coming back: saving it tells you."
  - by: employee
    about: card charge
    steps:
      - list; shows merchant, amount, charge date; filters charge date range
    says:
      - "Q: What's on my company card? A: An employee can list their card charges (merchant, amount, charge date) from one charge date to another."
    sides:
      - step 1: when feed
        says:
          - "The bank drips more in all day. Just keep scrolling; you won't be shown one twice or miss any."
          - "Late taxis may pop in above while you read, without disturbing where you'd got to."
      - step 1: when pages
        says:
          - "We tell you how many there are, and you can pick page 5 without visiting 1 to 4."
          - "When we say 'see page 3', click the 3. The overall count is at the bottom."
  - by: employee
    about: card charge
    holds: id
    steps:
      - update; sets memo
    says:
      - "Q: Why the nagging email with a card charge's id? A: We want you, the employee, to put a memo on that charge."
  - by: employee
    about: advance
    steps:
      - create; sets amount, currency
      - by approver; holds id; action authorise
      - by employee; read; shows status
    says:
      - "Q: I can't front a week in Tokyo. A: An employee can create an advance for an amount and currency. The approver, who needs only its id, authorises it, and you check its status."
  - by: clerk
    about: claim
    steps:
      - watch
      - read; shows status, total
    says:
      - "Q: Should I tell Finance when my claim moves? A: No. The clerk's ledger finds out about new and changed claims by itself and reads their status and total."
    sides:
      - step 1: when push
        says:
          - "The expenses system rings the ledger's web address within seconds."
          - "We registered its URL once, and it's been tipped off instantly ever since."
      - step 1: when poll
        says:
          - "Nothing's allowed to connect to the ledger, so at ten past each hour it asks for what it has missed."
          - "It lives in the basement, takes no calls, and goes looking for changes since its last trawl."
  - by: clerk
    about: claim
    holds: id
    steps:
      - read; shows total, employee.name
    says:
      - "Q: What do you see when I ring with a claim's id? A: The clerk sees its total and the employee's name."
    sides:
      - step 1: shows employee.sort code; when one_trip
        says:
          - "Your sort code too. Our phone pop-up can make only one query, so it all comes together."
          - "Also the employee's sort code, fetched in the same single go so that you aren't left on hold."
      - facts: clerk never reads employee.sort code
        says:
          - "Not your sort code. Since the invoice fraud, no clerk can see one, ever."
          - "An employee's sort code is hidden from clerks at all times, so don't ask us to check it."
  - by: reviewer
    about: spot check
    steps:
      - list; shows concern, claim.claim number; filters status
    says:
      - "Q: What does audit do all day? A: A reviewer works through a very long list of spot checks, filtering on status, with the concern and the claim's claim number."
    sides:
      - facts: reviewer reads spot check if reviewer_id == me
        says:
          - "Relax about gossip: a spot check can be opened by its own reviewer and by none of the others."
          - "They're each walled off from any spot check that wasn't handed to them personally."
      - says:
          - "Each of them sees the lot, whoever's name is on it."
          - "They mark each other's homework, so that means all reviewers' checks."
  - by: reviewer
    about: spot check
    holds: id
    says:
      - "Q: I've explained the minibar. Now what? A: The reviewer goes to the spot check by its id."
    sides:
      - steps: action clear
        says:
          - "They clear it, officially and finally. Only a pending one can be cleared."
          - "Once they've cleared it, it can't be reopened; it's a formal sign-off."
      - facts: spot check.status is a free label
        steps: update; sets status
        says:
          - "They change its status, which is only their to-do marker and may change back tomorrow."
          - "They'll put whatever status they like on it. Read nothing into it; no procedure governs that."
  - by: employee
    about: policy limit
    steps:
      - list; shows city, nightly cap; search
    says:
      - "Q: How posh a hotel may I book? A: Any employee can keyword-search our 2,000 policy limits, which give city and nightly cap."
  - by: employee
    about: employee
    steps:
      - update; sets sort code
    says:
      - "Q: I've switched banks. A: Every employee updates the sort code on their own record. We won't do it by email."
  - by: approver
    about: department
    steps:
      - read; shows name, budget; where id == me.department_id
      - update; sets budget
    says:
      - "Q: The reforecast is out. A: An approver can view their own department's name and budget, then enter the revised budget."
  - by: reviewer
    about: claim
    holds: id
    says:
      - "Q: Who else looks at my claim? A: A reviewer and an employee (you) can each open it by id."
    sides:
      - by: reviewer, employee
        steps: read; shows purpose, total
        says:
          - "It's the very same page for you both, purpose and total."
          - "They use your screen and see what you see: the purpose and the total."
      - steps:
          - read; shows total, audit score
          - by employee; holds id; read; shows total
        says:
          - "You get the total. They get the total and an audit score."
          - "Both see the total, though only the reviewer has the audit score beside it."
