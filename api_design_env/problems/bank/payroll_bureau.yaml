version: 3
world: payroll_bureau
revision: 1
split: validation
brief:
  - "Walkthrough memorandum, controls audit of Pennywhistle Payroll Services, a bureau that runs payroll for client employers. We traced one instance of each process; the replacement system is expected to preserve what we observed."
  - "Pennywhistle Payroll Services pays the staff of several thousand employers. Its external auditor walked through each process and recorded the following working papers."
model:
  processor:
    fields:
      name: required
  employer:
    fields:
      processor: link, required
      legal name: required
      tax reference: required, unique
      pay frequency: weekly|monthly
      service fee: money, label engagement
  client officer:
    fields:
      employer: link, required
      name: required
  employee:
    permanent: true
    fields:
      employer: link, required
      name: required
      works number: unique, server
      annual salary: money, required
      tax code: string
      home address: string
      bank account: label banking
    transitions:
      terminate: employed -> terminated
  bank change:
    permanent: true
    fields:
      employee: link, required
      new account: required, label banking
    transitions:
      verify: requested -> verified
  timesheet:
    fields:
      employee: link, required
      week ending: date, required
      overtime hours: number, required
      authorised: boolean
  deduction:
    fields:
      employee: link, required
      category: pension|union|court|loan, required
      amount: money, required
    transitions:
      cease: running -> ceased
  pay run:
    permanent: true
    fields:
      employer: link, required
      pay date: date, required
      run number: unique, server
      net total: money, server
    transitions:
      submit: prepared -> submitted
      approve: submitted -> approved
      reverse: approved -> reversed
  payslip:
    permanent: true
    fields:
      pay run: link, required
      employee: link, required
      gross pay: money, server
      net pay: money, server
      slip number: unique, server
      printable copy: binary, server, bulky
  transfer:
    permanent: true
    fields:
      pay run: link, required
      value date: date, required
  journal:
    permanent: true
    fields:
      pay run: link, required
      narrative: required
  posting:
    fields:
      journal: link, required
      nominal code: required
      amount: money, required
  change record:
    permanent: true
    fields:
      employer: link, required
      particulars: server
      logged time: datetime, server
  income letter:
    fields:
      employee: link, required
      addressee: required
      letter code: unique, server
      confirmed income: money, server
      issue date: date, server
roles:
  processor:
    says: "Bureau staff with a portfolio of clients."
    rules:
      reads employer if processor_id == me; reads employee, pay run, change record via employer; reads timesheet, deduction, bank change via employee; reads payslip, journal via pay run; reads posting via journal: "Logical access was found to follow portfolio: a processor reaches only employers allocated to them, the employees, pay runs and change records thereunder, those employees' timesheets, deductions and bank changes, and those runs' payslips and journals with their postings."
      never writes pay run.approve, transfer: "Duties are segregated, in that processors can neither approve a pay run nor write a transfer."
  client officer:
    says: "The payroll contact at an employer."
    rules:
      reads employer if id == me.employer_id; reads employee, pay run via employer; reads timesheet, deduction via employee; reads payslip via pay run: "We confirmed that a client officer is ring-fenced to their employer, its employees (timesheets and deductions included) and its pay runs (payslips included)."
      never reads banking: "Banking fields are masked from clients."
  employee:
    rules:
      reads employee if id == me; reads payslip, timesheet, bank change, income letter if employee_id == me: "Self-service exposes the individual's own employee record, payslips, timesheets, bank changes and income letters exclusively."
      never reads engagement, pay run.net total: "Engagement fields and a pay run's net total were not visible."
      never writes timesheet.authorised, bank change.verify, employee.annual salary: "Our attempts to mark a timesheet authorised, verify a bank change and edit annual salary were all blocked."
  treasurer:
    says: "Releases money for all of the bureau's clients."
    rules:
      never writes employee: "The treasurer has no ability to amend an employee."
  landlord:
    anonymous: true
    rules:
      never reads employee, employer, payslip: "Employees, employers and payslips are inaccessible to such third parties."
journeys:
  - by: client officer
    about: employee
    steps:
      - create; sets name, annual salary; shows works number
      - by processor; holds works number; update; sets tax code
      - by employee; read; shows tax code, annual salary
    says:
      - "WP1, starters. We observed a client officer set up an employee with name and annual salary and obtain the works number. The processor, advised of that number only, entered the tax code. The employee then viewed their own tax code and annual salary."
  - by: client officer
    about: employee
    holds: id
    steps:
      - update; sets annual salary
    says:
      - "WP2, pay awards. Working from an employee's id, the client officer amended annual salary."
    sides:
      - step 1: when contended
        says: ["We had a second user alter the record in the interim; the first user's save was, correctly, rejected.", "Key control: an amendment prepared from a since-altered record is not posted."]
      - step 1: when never_reads
        says: ["The source is a one-directional HR interface which, management confirmed, cannot query the record.", "We noted that the client's upload tool performs no prior enquiry and has no means to."]
  - by: client officer
    about: employee
    holds: works number
    steps:
      - action terminate
    says:
      - "WP3, leavers. With no input but the works number, the client officer terminated an employee."
    sides:
      - facts: employee.terminate needs a reason
        says: ["On reperformance without a reason, the system would not proceed.", "A reason is a mandatory input, as it determines the tax treatment of severance."]
      - says: ["The circumstances of leaving are not solicited, being no concern of the bureau.", "No explanation is gathered, which we consider acceptable."]
  - by: client officer
    about: employee
    steps:
      - list; shows name, works number, status; search; filters status
    says:
      - "WP4, ghost workers. At our request the client officer searched some 4,000 employees by free text, limited to one status. Output comprised name, works number and status."
  - by: employee
    about: bank change
    steps:
      - create; sets new account
      - by processor; holds id; read; shows new account, employee.name
      - action verify
    says:
      - "WP5, diversion fraud. An employee raised a bank change quoting the new account. The processor, whose alert held just its id, inspected the new account and the employee's name and, after a call-back, verified it."
  - by: employee
    about: timesheet
    steps:
      - create; sets week ending, overtime hours
    says:
      - "WP6, variable pay. We watched an employee originate their timesheet, stating week ending and overtime hours."
    sides:
      - step 1: when retried
        says: ["Prior-year finding: automatic resubmission led to overtime being paid in duplicate. This must not recur.", "The clocking app retransmits on timeout; we expect a single timesheet to result nonetheless."]
      - step 1: when no_retry_key
        says: ["Duplicates are mitigated at authorisation. The kiosks cannot generate a submission identifier, so none may be mandatory.", "Risk of repeats is rated nil, and management declines to require a per-submission reference that the terminals lack."]
  - by: client officer
    about: timesheet
    steps:
      - list; shows overtime hours, employee.name; where authorised == false
      - update; sets authorised
    says:
      - "WP7. The client officer displayed only timesheets not yet authorised, a large population, with overtime hours and employee's name, and set authorised on a selection."
    sides:
      - step 2: when all_or_nothing
        says: ["To preserve the control total, one exception causes the entire selection to be backed out.", "We seeded an invalid item and confirmed that no item whatever was posted."]
      - step 2: when one_by_one
        says: ["Exceptions were itemised while the valid remainder posted.", "Our seeded error failed in isolation, an outcome being evidenced per item."]
  - by: processor
    about: employee
    holds: id
    steps:
      - list deductions; shows category, amount; when few
      - create deductions; sets category, amount
    says:
      - "WP8, attachment of earnings. From the employee's id the processor reviewed existing deductions (five or so; category, amount) before adding another with its category and amount."
  - by: processor
    about: deduction
    holds: id
    says:
      - "WP9. A season-ticket loan having been repaid, the processor located the deduction by id."
    sides:
      - steps: delete
        says: ["It was deleted, and we confirmed with IT that no residue remains.", "Under the data minimisation policy it is deleted irretrievably."]
      - facts: deduction is permanent
        steps: action cease
        says: ["It was ceased. Statutory retention precludes the removal of any deduction.", "She ceased it; we satisfied ourselves that deductions cannot be purged by anyone."]
  - by: processor
    about: employer
    holds: id
    steps:
      - create pay runs; sets pay date; shows net total
    says:
      - "WP10, gross to net. The processor initiated a new pay run for a pay date under the employer's id, and we agreed its net total to our recalculation."
    sides:
      - step 1: when later
        then: read pay runs; shows net total
        says: ["Computation lasted 35 minutes, the total being retrieved at a subsequent sitting.", "The job executes in the overnight batch, so we reattended to obtain the figure."]
      - step 1: when at_once
        says: ["The total was returned contemporaneously, in the response to that instruction.", "No elapsed time was noted; the confirmation itself must bear the figure."]
  - by: processor
    about: pay run
    holds: id
    steps:
      - action submit
      - by client officer; holds id; read; shows net total, pay date
      - action approve; when tells_conflict
    says:
      - "WP11, maker and checker. The processor submitted a pay run by id. The client officer, in receipt of the id alone, examined net total and pay date and approved. An unsubmitted run and a fictitious one drew distinct errors."
  - by: treasurer
    about: pay run
    steps:
      - list; shows net total, employer.legal name; where status == 'approved'
      - create transfers; sets value date; when retried
    says:
      - "WP12, disbursement. From the many pay runs in approved status, others being excluded, listed with net total and employer's legal name, the treasurer raised a transfer for one with a value date. Retransmission after an outage must not pay the workforce again."
  - by: treasurer
    about: pay run
    holds: run number
    steps:
      - action reverse
    says:
      - "WP13. One pay run was reversed in the period. The treasurer did so from the run number on the bank's advice, having no other particulars."
  - by: processor
    about: pay run
    holds: id
    steps:
      - create journals; sets narrative; with postings (nominal code, amount)
    says:
      - "WP14, ledger interface. Against the pay run's id, the processor recorded a journal's narrative and all its postings (nominal code, amount) as one transaction, so that it cannot be left unbalanced."
  - by: client officer
    about: pay run
    steps:
      - watch
      - read; shows status, net total
    says:
      - "WP15. The client officer's cash-forecasting tool becomes aware of new and amended pay runs, and extracts status and net total."
    sides:
      - step 1: when push
        says: ["Logs evidenced the bureau calling the client's host within two seconds of each.", "The service agreement obliges the bureau to alert the tool's own server in real time."]
      - step 1: when poll
        says: ["Client security prohibits inbound sessions; the tool interrogates the bureau hourly for movements since its last extract.", "We established that it cannot be called, and relies on scheduled requests for subsequent changes."]
  - by: client officer
    about: pay run
    holds: id
    steps:
      - list payslips; shows gross pay, net pay; sort net pay
    says:
      - "WP16, outlier review. Given the pay run's id, the client officer ranked its several thousand payslips on net pay, displaying gross pay and net pay."
  - by: processor
    about: employer
    holds: tax reference
    steps:
      - read; shows legal name, pay frequency
    says:
      - "WP17. Revenue correspondence cites solely a tax reference, from which the processor retrieved the employer's legal name and pay frequency."
    sides:
      - step 1: when tells_forbidden
        says: ["So that post is rerouted, a colleague's client is reported differently from a non-client.", "We obtained an access-denied result outside the portfolio, and a separate not-found for an invented reference."]
      - step 1: when conceals
        says: ["Out-of-portfolio and fictitious references gave identical results, as client confidentiality demands.", "We were unable to infer whether a reference outside her portfolio belonged to a client. Control effective."]
  - by: processor
    about: employer
    holds: id
    steps:
      - list change records; shows particulars, logged time; filters logged time range
    says:
      - "WP18, standing data. Using the employer's id, the processor produced its change records with a logged time between our two cut-offs, showing particulars and logged time."
    sides:
      - step 1: when feed
        says: ["Logging continued throughout the extraction; completeness requires that nothing be dropped or double-counted as a result.", "The population was still growing as we read through, yet each item must be presented exactly once."]
      - step 1: when pages
        says: ["For interval sampling we need the population size and direct entry to every tenth page.", "We noted the record count and selected pages by random number."]
  - by: treasurer
    about: employee
    holds: id
    says:
      - "WP19, returned payments. Enquiry is made on the employee's id and nothing further."
    sides:
      - by: treasurer, processor
        steps: read; shows name, bank account
        says: ["Treasurer and processor use a common enquiry, which gives each the name and bank account.", "We compared the processor's view with the treasurer's: name and bank account, without difference."]
      - facts: processor never reads employee.bank account
        steps:
          - read; shows name, bank account
          - by processor; holds id; read; shows name
        says: ["The treasurer obtains name and bank account; the processor obtains the name, an employee's bank account being denied to that role system-wide.", "A processor is shown the name but in no circumstances the employee's bank account. The treasurer is shown both."]
  - by: employee
    about: payslip
    steps:
      - list; shows net pay, pay run.pay date
      - read; shows printable copy
    says:
      - "WP20. A long-serving employee demonstrated browsing hundreds of their payslips (net pay, the pay run's pay date) and opening one's printable copy."
  - by: employee
    about: employee
    steps:
      - read; shows home address
      - update; sets home address
    says:
      - "WP21. The employee inspected, then corrected, their own home address. No exceptions noted."
  - by: employee
    about: income letter
    steps:
      - create; sets addressee; shows confirmed income; when at_once
    says:
      - "WP22. An employee generated a new income letter for themselves. She supplied the addressee, and the confirmed income came back in direct response."
  - by: landlord
    about: income letter
    holds: letter code
    steps:
      - read; shows confirmed income, issue date
    says:
      - "WP23. Posing as a landlord in possession of the letter code only, we agreed an income letter's confirmed income and issue date."
    sides:
      - step 1: when bookmark
        says: ["The code is assessed as non-sensitive, and forms part of a link that agents retain on file.", "We reached it by a reusable address that quotes the code, which management regards as public."]
      - facts: income letter.letter code is secret
        says: ["A letter code unlocks salary data; we inspected address logs and require that none appear there.", "Letter codes are classified as authentication secrets, to be handled accordingly."]
  - by: treasurer
    about: employer
    steps:
      - list; shows legal name, service fee, processor.name; filters pay frequency
    says:
      - "WP24, revenue completeness. The treasurer scheduled the full book of employers, restricted to one pay frequency, with legal name, service fee and the processor's name."
    sides:
      - step 1: shows tax reference
        says: ["Each employer's tax reference also appeared, for matching.", "We additionally relied on the tax reference shown per line."]
      - facts: treasurer never reads employer.tax reference
        says: ["An employer's tax reference is withheld from the treasurer in every function.", "To deter false refund claims, the treasurer is never given a tax reference."]
