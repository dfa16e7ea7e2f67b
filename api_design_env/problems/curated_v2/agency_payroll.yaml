version: 3
id: agency_payroll
level: 7
brief: |
  EPIC PAY-200: Weekly payroll without the spreadsheet

  Why
  We place about 9,000 temps a week and pay them every Friday from hours keyed in by hand. Last
  quarter a temp was sent a sheet that showed what we charge for her, and a customer was sent one
  that showed what we pay. This epic replaces the sheets with one API.

  Personas
  temp: does the work. supervisor: works for the customer and signs off hours. consultant: our
  recruiter, who runs placements. accountant: our payroll team.

  Domain (agreed at refinement)
  `!` = required, `=` = unique, `~` = written by the server only, `->` = link. Untyped means text.
  Each object gets a server-generated id as well.

    worker     { full name!, payroll number=~, mobile, tax code, bank account }
    customer   { company name!, billing address, credit limit: money }
    placement  { worker! -> worker, customer! -> customer, job title!, pay rate!: money,
                 charge rate!: money, priority: low | normal | urgent, contract text }
    timesheet  { placement! -> placement, week ending!: date, total hours~: number,
                 signoff token=~, status }
    shift      { timesheet! -> timesheet, work date!: date, hours!: number }
    pay run    { pay date!: date, gross total~: money, worker count~: integer, status }
    payslip    { worker! -> worker, pay run! -> pay run, slip number=~, gross pay~: money,
                 tax withheld~: money, net pay~: money, calculation log~ }
    advance    { worker! -> worker, amount!: money, fee~: money }
    document   { worker! -> worker, kind!: passport | visa | licence, expiry date: date, scan: file }
    invoice    { customer! -> customer, amount due!: money, due date!: date }

  Workflow
  Timesheet status starts at draft. submit: draft or rejected => submitted. approve: submitted =>
  approved. reject: submitted => rejected, reason mandatory.
  Pay run status starts at open. release: open => paid. void: open => voided, reason mandatory.
  A placement's priority is not a workflow, only a tag that consultants flip as they like.

  Acceptance criteria that apply to every story
  AC1. Neither side learns our margin. A temp cannot see a charge rate, and a supervisor cannot see
  a pay rate. A placement's contract text quotes both, so neither persona sees it.
  AC2. A payslip's gross pay, tax withheld, net pay and calculation log, and a worker's tax code,
  are hidden from supervisors and consultants. Exception: consultants can see gross pay, since
  their commission is based on it.
  AC3. A customer's credit limit is visible to accountants and nobody else.
  AC4. Only a consultant can set a pay rate or a charge rate. Only an accountant can set a tax code.
  Only a temp can set a bank account.
  AC5. Only a supervisor can approve or reject a timesheet. Only an accountant can release or void
  a pay run.
  AC6. Bank account and signoff token are secrets.
  AC7. Contract text, calculation log and scan are bulky.
  AC8. Timesheets, pay runs, payslips, advances and invoices are statutory records and can never be
  erased. Documents are the reverse: once we have no need of one, no trace of it may remain.

  Notes from the spike
  - Consultants cover each other's desks. Any edit to a placement can race with another, and the
    one made from a stale copy must be turned away. No other object has shown this.
  - Working out a new pay run takes about twelve minutes, far longer than a caller can wait.
  - Every list that an accountant opens is for reconciliation, so it has to offer a jump to page N
    and the number of rows in all. The exception is the list of pay runs, which is short.
  - Invoicing is PAY-260 and is not part of this work.

  Stories
model:
  worker:
    fields:
      full name: required
      payroll number: unique, server
      mobile: string
      tax code: string
      bank account: secret
  customer:
    fields:
      company name: required
      billing address: string
      credit limit: money
  placement:
    fields:
      worker: link, required
      customer: link, required
      job title: required
      pay rate: money, required
      charge rate: money, required
      priority: low|normal|urgent
      contract text: bulky
  timesheet:
    permanent: true
    fields:
      placement: link, required
      week ending: date, required
      total hours: number, server
      signoff token: unique, server, secret
      status: draft|submitted|approved|rejected
    transitions:
      submit: draft|rejected -> submitted
      approve: submitted -> approved
      reject: submitted -> rejected, needs a reason
  shift:
    fields:
      timesheet: link, required
      work date: date, required
      hours: number, required
  pay run:
    permanent: true
    fields:
      pay date: date, required
      gross total: money, server
      worker count: integer, server
      status: open|paid|voided
    transitions:
      release: open -> paid
      void: open -> voided, needs a reason
  payslip:
    permanent: true
    fields:
      worker: link, required
      pay run: link, required
      slip number: unique, server
      gross pay: money, server
      tax withheld: money, server
      net pay: money, server
      calculation log: server, bulky
  advance:
    permanent: true
    fields:
      worker: link, required
      amount: money, required
      fee: money, server
  document:
    fields:
      worker: link, required
      kind: passport|visa|licence, required
      expiry date: date
      scan: binary, bulky
  invoice:
    permanent: true
    fields:
      customer: link, required
      amount due: money, required
      due date: date, required
roles:
  temp:
    record: worker
    rules:
      - never reads placement.charge rate, placement.contract text, customer.credit limit
      - never writes placement.pay rate, placement.charge rate, worker.tax code, timesheet.approve,
        timesheet.reject, pay run.release, pay run.void
  supervisor:
    rules:
      - never reads placement.pay rate, placement.contract text, payslip.gross pay, payslip.tax
        withheld, payslip.net pay, payslip.calculation log, worker.tax code, customer.credit limit
      - never writes placement.pay rate, placement.charge rate, worker.tax code, worker.bank account,
        pay run.release, pay run.void
  consultant:
    rules:
      - never reads payslip.tax withheld, payslip.net pay, payslip.calculation log, worker.tax code,
        customer.credit limit
      - never writes worker.tax code, worker.bank account, timesheet.approve, timesheet.reject, pay
        run.release, pay run.void
  accountant:
    rules:
      - never writes placement.pay rate, placement.charge rate, worker.bank account, timesheet.approve,
        timesheet.reject
journeys:
  - says: >-
      PAY-201. As a temp whose app holds my worker id and no more, I list my placements (a short
      list) with job title, pay rate and the customer's company name, pick one, and open a new
      timesheet on it for a week ending that I choose.
    by: temp
    about: worker
    holds: id
    steps:
      - list placements; shows job title, pay rate, customer.company name; when few
      - create placements.timesheets; sets placement, week ending
  - says: >-
      PAY-202. As a temp with just a timesheet's id, I add the week's shifts to it, each with work
      date and hours, and then submit the timesheet. Accepted when one bad shift means that none of
      them is saved.
    by: temp
    about: timesheet
    holds: id
    steps:
      - create shifts; sets timesheet, work date, hours; when all_or_nothing
      - action submit
  - says: PAY-203. As a temp, from my worker id alone, I change my mobile and bank account.
    by: temp
    about: worker
    holds: id
    steps:
      - update; sets mobile, bank account
  - says: >-
      PAY-204. As a temp, I keep a link to a payslip that carries only its slip number, and open it
      to see gross pay, tax withheld, net pay and the pay run's pay date. Accepted when somebody
      else's slip number looks exactly like one that was never issued.
    by: temp
    about: payslip
    holds: slip number
    steps:
      - read; shows gross pay, tax withheld, net pay, pay run.pay date; when bookmark, conceals
  - says: >-
      PAY-205. As a temp who is short before Friday, I take an advance against my worker id, the one
      thing that the app knows, and enter the amount. Accepted when the reply itself tells me the fee.
    by: temp
    about: advance
    holds: worker.id
    steps:
      - create; sets worker, amount; shows fee; when at_once
  - says: >-
      PAY-206. As a supervisor with nothing but the signoff token from an email, I see a timesheet's
      week ending and total hours, the placement's charge rate and the worker's full name, and I
      reject it. Accepted when a failed rejection tells me whether the timesheet is missing or in the
      wrong status.
    by: supervisor
    about: timesheet
    holds: signoff token
    steps:
      - read; shows week ending, total hours, placement.charge rate, placement.worker.full name
      - action reject; when tells_conflict
  - says: >-
      PAY-207. As a supervisor starting cold on a Monday, I list timesheets by status and week ending,
      with total hours and the worker's full name, tick several and approve them. Accepted when one
      that can't be approved doesn't hold up the others, and I learn which it was.
    by: supervisor
    about: timesheet
    steps:
      - list; shows total hours, placement.worker.full name; filters status, week ending
      - action approve; when one_by_one
  - says: >-
      PAY-208. As a consultant starting cold, I list placements by priority and charge rate, with job
      title, pay rate, the worker's full name and the customer's company name. I pick one, read its
      contract text, and change its pay rate, charge rate and priority.
    by: consultant
    about: placement
    steps:
      - list; shows job title, pay rate, worker.full name, customer.company name; filters priority,
        charge rate
      - read; shows contract text
      - update; sets pay rate, charge rate, priority; when contended
  - says: >-
      PAY-209. As a consultant who has been told only a leaver's payroll number, I list that worker's
      documents (a short list) with kind and expiry date, pick one and get rid of it as AC8 requires.
    by: consultant
    about: worker
    holds: payroll number
    steps:
      - list documents; shows kind, expiry date; when few
      - delete documents
  - says: >-
      PAY-210. As a consultant checking commission, with a slip number and nothing besides, I see that
      payslip's gross pay and the worker's full name. Accepted when I can tell a payslip from another
      branch, which I'm not allowed to open, from one that doesn't exist.
    by: consultant
    about: payslip
    holds: slip number
    steps:
      - read; shows gross pay, worker.full name; when tells_forbidden
  - says: >-
      PAY-211. As an accountant, I create a pay run from a pay date and no other input. When it has
      been worked out I see its gross total and worker count, and I release it.
    by: accountant
    about: pay run
    steps:
      - create; sets pay date; shows gross total, worker count; when later
      - read; shows gross total, worker count
      - action release
  - says: >-
      PAY-212. As an accountant holding only a pay run's id, I list its payslips with net pay and each
      worker's full name and tax code. I pick one, read its calculation log, and correct that worker's
      tax code.
    by: accountant
    about: pay run
    holds: id
    steps:
      - list payslips; shows net pay, worker.full name, worker.tax code; when pages
      - read payslips; shows calculation log
      - update payslips.worker; sets tax code
  - says: >-
      PAY-213. As an accountant starting cold, I list pay runs by status, with pay date and gross
      total, and void the one that was made by mistake.
    by: accountant
    about: pay run
    steps:
      - list; shows pay date, gross total; filters status; when few
      - action void
