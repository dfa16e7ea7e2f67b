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
    stories:
      - "WP1, starters. We observed the client's payroll contact add a new hire, giving what she is called and her yearly pay, and obtain her staff number. The bureau clerk who handles that client, advised of the number only, entered the code governing her income tax. The hire then signed in and viewed that code and her yearly pay."
      - "A recent joiner showed us his own record, with his tax code and what he earns per annum. We traced it back: the bureau's account handler had keyed that code from nothing but his clock number, which was issued when the employer's payroll contact set him up with his name and those earnings. The paper starter form has been discontinued."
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
        stories:
          - "WP2, pay awards. We left one screen open while a second user altered the same worker, then saved the first; it was, correctly, turned away. The process under test was the client's payroll contact, from a worker's id, changing their yearly pay."
          - "The contact at the employer opens a staff member by id and enters what they will now earn per annum. Last year a promotion was silently undone by a colleague working from an earlier view, so the entry must stand only if the record is unchanged since it was seen. Back pay was outside our scope."
      - step 1: when never_reads
        says: ["The source is a one-directional HR interface which, management confirmed, cannot query the record.", "We noted that the client's upload tool performs no prior enquiry and has no means to."]
        stories:
          - "WP2, pay awards. The client's HR system, signed in as its payroll contact, sends a worker's id and their new yearly pay. Management confirmed that the link runs in one direction and cannot query the record first."
          - "The contact at the employer changes what a staff member earns per annum by a spreadsheet macro holding only the person's id and the figure. We suggested it first look for colleagues' changes; it can only transmit, and we accept that. Back pay was outside our scope."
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
        stories:
          - "WP3, leavers. With no input but the staff number, the client's payroll contact ended a worker's employment. We reperformed this omitting why the person left and could not proceed; no such ending is accepted without it."
          - "Tribunal claims have led the bureau to require an explanation whenever anyone is marked as having left. We watched the contact at an employer so mark a warehouseman, from his clock number alone. Return of his pass is the employer's affair."
      - says: ["The circumstances of leaving are not solicited, being no concern of the bureau.", "No explanation is gathered, which we consider acceptable."]
        stories:
          - "WP3, leavers. With no input but the staff number, the client's payroll contact ended a worker's employment. We enquired whether the system asks why the person left; it does not, that being no concern of the bureau."
          - "The bureau stopped collecting explanations for departures on legal advice. We watched the contact at an employer mark a warehouseman as having left, from his clock number alone. Return of his pass is the employer's affair."
  - by: client officer
    about: employee
    steps:
      - list; shows name, works number, status; search; filters status
    says:
      - "WP4, ghost workers. At our request the client officer searched some 4,000 employees by free text, limited to one status. Output comprised name, works number and status."
    stories:
      - "WP4, ghost workers. At our request the client's payroll contact typed part of a surname to look through some 4,000 staff, limited according to whether they were still employed. Each line gave what the person is called, their staff number and whether still employed."
      - "The contact at the employer can hunt through its large workforce by any words, choosing current people or leavers. We agreed the output (name, clock number, and which of the two they are) to the canteen register. Salaries were not needed for this test."
  - by: employee
    about: bank change
    steps:
      - create; sets new account
      - by processor; holds id; read; shows new account, employee.name
      - action verify
    says:
      - "WP5, diversion fraud. An employee raised a bank change quoting the new account. The processor, whose alert held just its id, inspected the new account and the employee's name and, after a call-back, verified it."
    stories:
      - "WP5, diversion fraud. A worker put in a request to be paid somewhere else, quoting the account to be used from now on. The bureau clerk handling that client, whose alert held just the request's id, inspected that account and what the worker is called and, after a call-back, confirmed it as genuine."
      - "Emailed bank details are no longer accepted. Staff who switch banks raise the switch themselves, entering the replacement details. The bureau's account handler receives only its id, views those details with the person's name, and marks it as checked. We tested 25 without exception."
  - by: employee
    about: timesheet
    steps:
      - create; sets week ending, overtime hours
    says:
      - "WP6, variable pay. We watched an employee originate their timesheet, stating week ending and overtime hours."
    sides:
      - step 1: when retried
        says: ["Prior-year finding: automatic resubmission led to overtime being paid in duplicate. This must not recur.", "The clocking app retransmits on timeout; we expect a single timesheet to result nonetheless."]
        stories:
          - "WP6, variable pay. Last year a phone on poor signal sent the same claim again and the extra hours were paid double; a resend must now be recognised. We watched a worker enter their weekly time record, stating the last day of the week and the hours worked beyond contract."
          - "Staff put in their own timesheet for each week, giving the date it closes and how much overtime they did. We cut the connection mid-save and let the app send it afresh, and found one sheet on file, as required. Clock cards are no longer kept."
      - step 1: when no_retry_key
        says: ["Duplicates are mitigated at authorisation. The kiosks cannot generate a submission identifier, so none may be mandatory.", "Risk of repeats is rated nil, and management declines to require a per-submission reference that the terminals lack."]
        stories:
          - "WP6, variable pay. The factory kiosks cannot generate a distinct identifier for each submission, so none may be mandatory; extra copies are caught at sign-off. We watched a worker enter their weekly time record, stating the last day of the week and the hours worked beyond contract."
          - "Staff put in their own timesheet for each week, giving the date it closes and how much overtime they did. We recommended a one-off token on each save against resending. Management replied that the shop-floor terminals cannot produce one, and we withdrew the point. Clock cards are no longer kept."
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
        stories:
          - "WP7. The client's payroll contact displayed only the weekly time records not yet signed off, a large population, with the extra hours and what each worker is called, and ticked a selection as signed off. We planted one bad item and, the control total being at stake, none of the selection changed."
          - "A batch of timesheets must be okayed entire or left wholly untouched. The contact at the employer sets that flag on many together, from a list of hundreds confined to sheets still lacking it, showing hours claimed and the person's name. Line managers take no part on the system."
      - step 2: when one_by_one
        says: ["Exceptions were itemised while the valid remainder posted.", "Our seeded error failed in isolation, an outcome being evidenced per item."]
        stories:
          - "WP7. The client's payroll contact displayed only the weekly time records not yet signed off, a large population, with the extra hours and what each worker is called, and ticked a selection as signed off. We planted one bad item; it was singled out to her and the rest went through."
          - "Nobody's overtime should wait on a colleague's faulty timesheet, so each in a batch succeeds or fails alone and is reported accordingly. The contact at the employer flags many as okayed, from a list of hundreds confined to sheets not yet okayed, showing hours claimed and the person's name. Line managers take no part on the system."
  - by: processor
    about: employee
    holds: id
    steps:
      - list deductions; shows category, amount; when few
      - create deductions; sets category, amount
    says:
      - "WP8, attachment of earnings. From the employee's id the processor reviewed existing deductions (five or so; category, amount) before adding another with its category and amount."
    stories:
      - "WP8, attachment of earnings. From a worker's id, the bureau clerk handling that client reviewed what is already being taken out of their pay (five items or so, each with its type and sum) before adding another, giving its type and sum."
      - "On receipt of a court order the bureau's account handler sets up a new deduction from wages, saying what it is for and how much. She first looks at the same two particulars on the person's existing ones, of which nobody has more than six, starting from the person's id. The order itself is filed on paper."
  - by: processor
    about: deduction
    holds: id
    says:
      - "WP9. A season-ticket loan having been repaid, the processor located the deduction by id."
    sides:
      - steps: delete
        says: ["It was deleted, and we confirmed with IT that no residue remains.", "Under the data minimisation policy it is deleted irretrievably."]
        stories:
          - "WP9. A season-ticket loan having been repaid, the bureau clerk handling that client took the id of the regular stoppage from pay and removed it. We confirmed with IT that no residue remains."
          - "Union dues taken from wages reveal membership, so the entry is not kept once someone resigns from the union. The bureau's account handler, given its id, wipes it altogether. Management considered archiving and decided against."
      - facts: deduction is permanent
        steps: action cease
        says: ["It was ceased. Statutory retention precludes the removal of any deduction.", "She ceased it; we satisfied ourselves that deductions cannot be purged by anyone."]
        stories:
          - "WP9. Statutory retention precludes the removal of any stoppage from pay. A season-ticket loan having been repaid, the bureau clerk handling that client took the stoppage's id and brought it to an end, and we saw it still on file."
          - "When someone resigns from the union, the bureau's account handler, given the id of the entry that takes dues from their wages, stops it running. Management considered wiping such entries and decided that everything ever withheld from wages must stay on record for good."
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
        stories:
          - "WP10, gross to net. Under the client company's id, the bureau clerk handling it started a new payroll for a given payday. Computation lasted 35 minutes, so we came back to it after lunch for the overall take-home figure, which agreed to our recalculation."
          - "Starting a pay run only queues it; the sum payable to all staff after deductions is looked up on it once the overnight batch has finished. The bureau's account handler starts one from the employer's id, entering the day wages are due. No exceptions noted."
      - step 1: when at_once
        says: ["The total was returned contemporaneously, in the response to that instruction.", "No elapsed time was noted; the confirmation itself must bear the figure."]
        stories:
          - "WP10, gross to net. Under the client company's id, the bureau clerk handling it started a new payroll for a given payday. The overall take-home figure was in the response to that instruction, and agreed to our recalculation."
          - "The overnight batch has been retired. The bureau's account handler starts a pay run from the employer's id, entering the day wages are due, and reads out the sum payable to all staff after deductions from the reply, with the client still on the telephone."
  - by: processor
    about: pay run
    holds: id
    steps:
      - action submit
      - by client officer; holds id; read; shows net total, pay date
      - action approve; when tells_conflict
    says:
      - "WP11, maker and checker. The processor submitted a pay run by id. The client officer, in receipt of the id alone, examined net total and pay date and approved. An unsubmitted run and a fictitious one drew distinct errors."
    stories:
      - "WP11, maker and checker. The bureau clerk handling the client sent a prepared payroll, by id, for sign-off. The client's payroll contact, in receipt of the id alone, examined the overall take-home figure and the payday, and gave the go-ahead. Trying that on a payroll not yet sent, and on a fictitious one, drew distinct errors."
      - "The contact at the employer okays a month's pay run after viewing the day wages are due and the sum payable after deductions, and must be told 'not at that stage' differently from 'does not exist'. She has only its id, as had the bureau's account handler who put it forward to her. Emailed sign-offs were a prior-year weakness."
  - by: treasurer
    about: pay run
    steps:
      - list; shows net total, employer.legal name; where status == 'approved'
      - create transfers; sets value date; when retried
    says:
      - "WP12, disbursement. From the many pay runs in approved status, others being excluded, listed with net total and employer's legal name, the treasurer raised a transfer for one with a value date. Retransmission after an outage must not pay the workforce again."
    stories:
      - "WP12, disbursement. The person who releases the bureau's money listed only those payrolls that clients had signed off, several hundred, with the overall take-home figure and the company's registered name. For one she raised a bank payment, stating the day funds should land. Sending it again after an outage must not pay the workforce a second time."
      - "A timed-out transfer was once resent and £212,000 left the bank on both occasions; a resend must now count as the original. The treasurer creates the transfer, with the day it takes effect, on a pay run picked from the long list of approved ones only, showing the sum after deductions and the client's official name."
  - by: treasurer
    about: pay run
    holds: run number
    steps:
      - action reverse
    says:
      - "WP13. One pay run was reversed in the period. The treasurer did so from the run number on the bank's advice, having no other particulars."
    stories:
      - "WP13. One signed-off payroll was undone in the period. The person who releases the bureau's money did so from the payroll's serial number on the bank's advice, having no other particulars."
      - "Where a client's funding bounces, whoever controls the bureau's cash backs out the approved pay run, quoting only its run number. Recovery from individual staff is a legal matter that we did not test."
  - by: processor
    about: pay run
    holds: id
    steps:
      - create journals; sets narrative; with postings (nominal code, amount)
    says:
      - "WP14, ledger interface. Against the pay run's id, the processor recorded a journal's narrative and all its postings (nominal code, amount) as one transaction, so that it cannot be left unbalanced."
    stories:
      - "WP14, ledger interface. Against a payroll's id, the bureau clerk handling that client recorded a new accounting entry, with its description and all its debit and credit lines (ledger account code and sum for each), as one transaction, so that it cannot be left unbalanced."
      - "The bureau's account handler books each pay run to the ledger from the run's id. A single submission carries the journal's explanatory wording together with every line, each saying which code in the chart of accounts and how much. The predecessor system took lines singly, hence last year's suspense balance."
  - by: client officer
    about: pay run
    steps:
      - watch; for new, changed
      - read; shows status, net total
    says:
      - "WP15. The client officer's cash-forecasting tool becomes aware of new and amended pay runs, and extracts status and net total."
    sides:
      - step 1: when push
        says: ["Logs evidenced the bureau calling the client's host within two seconds of each.", "The service agreement obliges the bureau to alert the tool's own server in real time."]
        stories:
          - "WP15. Logs evidenced the bureau calling the client's host within two seconds of any payroll being created or amended. The client's cash-forecasting tool, signed in as its payroll contact, then extracted that payroll's stage and overall take-home figure."
          - "The contact at the employer has software that fetches how far each new or changed pay run has got and the sum payable after deductions. It does not keep asking what has moved; it has given the bureau an address and is told there as things occur. The weekly emailed summary has lapsed."
      - step 1: when poll
        says: ["Client security prohibits inbound sessions; the tool interrogates the bureau hourly for movements since its last extract.", "We established that it cannot be called, and relies on scheduled requests for subsequent changes."]
        stories:
          - "WP15. Client security prohibits inbound sessions. Its cash-forecasting tool, signed in as its payroll contact, asks the bureau hourly for payrolls created or amended since it last asked, then extracts each one's stage and overall take-home figure."
          - "The contact at the employer has software that fetches how far each new or changed pay run has got and the sum payable after deductions. It runs on a laptop with no address at which to be told, and so checks each morning for what has moved. The weekly emailed summary has lapsed."
  - by: client officer
    about: pay run
    holds: id
    steps:
      - list payslips; shows gross pay, net pay; sort net pay
    says:
      - "WP16, outlier review. Given the pay run's id, the client officer ranked its several thousand payslips on net pay, displaying gross pay and net pay."
    stories:
      - "WP16, outlier review. Given a payroll's id, the client's contact ranked its several thousand individual wage statements by take-home, each displaying earnings before deductions and take-home."
      - "To catch misplaced decimals, the payroll contact at the employer goes through the payslips in one pay run, known by its id, ordered on what each person actually receives. She sees that and the figure before anything is taken off. There are about 3,000; the line-printer listing has been discontinued."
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
        stories:
          - "WP17. So that post is rerouted, a colleague's client is reported differently from a company the bureau has never heard of. Revenue letters cite solely the Revenue's own identifier for the company, from which the bureau clerk with the portfolio retrieves its registered name and how often it pays its staff."
          - "A bureau account handler keyed a client's tax reference, all she had, and saw its official name and whether it pays weekly or monthly. We then tried one from another portfolio and were told access was denied, and an invented one and were told there was no such client. Management wish to keep that distinction."
      - step 1: when conceals
        says: ["Out-of-portfolio and fictitious references gave identical results, as client confidentiality demands.", "We were unable to infer whether a reference outside her portfolio belonged to a client. Control effective."]
        stories:
          - "WP17. Who the bureau acts for is confidential even between desks, so a colleague's client must look just like a company never heard of. Revenue letters cite solely the Revenue's own identifier for the company, from which the bureau clerk with the portfolio retrieves its registered name and how often it pays its staff."
          - "A bureau account handler keyed a client's tax reference, all she had, and saw its official name and whether it pays weekly or monthly. We then tried one from another portfolio, and an invented one, and could not tell the responses apart. Management wish to keep it so."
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
        stories:
          - "WP18, standing data. Entries kept being written during our extraction, and none may be dropped or counted again on that account. Using the client company's id, the bureau clerk handling it produced its trail of amendments made between our two cut-offs, showing what was altered and when."
          - "The bureau's account handler scrolled an employer's audit log for us, from its id, limited to a from and to time, each line giving the details and the moment recorded. The log grows by the minute, and each further screenful resumed exactly after the last line seen. We had no need of a count."
      - step 1: when pages, counted
        says: ["For interval sampling we need the population size and direct entry to every tenth page.", "We noted the record count and selected pages by random number."]
        stories:
          - "WP18, standing data. For interval sampling we need the population size and direct entry to every tenth sheet. Using the client company's id, the bureau clerk handling it produced its trail of amendments made between our two cut-offs, showing what was altered and when."
          - "The bureau's account handler opened an employer's audit log for us, from its id, limited to a from and to time, each line giving the details and the moment recorded. It reported 2,340 lines in all, and she jumped straight to screens 17 and 52, which our random numbers had selected."
  - by: treasurer
    about: employee
    holds: id
    says:
      - "WP19, returned payments. Enquiry is made on the employee's id and nothing further."
    sides:
      - by: treasurer, processor
        steps: read; shows name, bank account
        says: ["Treasurer and processor use a common enquiry, which gives each the name and bank account.", "We compared the processor's view with the treasurer's: name and bank account, without difference."]
        stories:
          - "WP19, returned payments. The person who releases the bureau's money and the clerk handling the client use a common enquiry. From a worker's id and nothing further, it gives each of them what the worker is called and the account their wages go to."
          - "When wages bounce, the staff member's id is looked up for their name and their bank account. We sat with the bureau's account handler and with its treasurer, and it is the very same screen for both. A plan to split it was shelved."
      - facts: processor never reads employee.bank account
        steps:
          - read; shows name, bank account
          - by processor; holds id; read; shows name
        says: ["The treasurer obtains name and bank account; the processor obtains the name, an employee's bank account being denied to that role system-wide.", "A processor is shown the name but in no circumstances the employee's bank account. The treasurer is shown both."]
        stories:
          - "WP19, returned payments. The account that a worker's wages currently go to is denied to the bureau's portfolio clerks system-wide. From a worker's id, the person who releases the bureau's money obtains that account and what the worker is called; the clerk, from the same id, only what they are called."
          - "When wages bounce, whoever controls the bureau's cash looks up the staff member's id for their name and their bank account. The bureau's account handler, with that id, gets the name alone. Following a fraud, handlers may nowhere see the bank details held on a staff member's record."
  - by: employee
    about: payslip
    steps:
      - list; shows net pay, pay run.pay date
      - read; shows printable copy
    says:
      - "WP20. A long-serving employee demonstrated browsing hundreds of their payslips (net pay, the pay run's pay date) and opening one's printable copy."
    stories:
      - "WP20. A long-serving worker demonstrated browsing her hundreds of wage statements, each showing her take-home and the payday of the payroll it belongs to, and opening one to get the version for printing."
      - "Staff needing a payslip for a mortgage fetch its PDF themselves. They pick it from their own history, which for weekly earners is very long, by what they actually received and the day that run paid out. The bureau no longer posts sealed envelopes."
  - by: employee
    about: employee
    steps:
      - read; shows home address
      - update; sets home address
    says:
      - "WP21. The employee inspected, then corrected, their own home address. No exceptions noted."
    stories:
      - "WP21. A worker signed in, inspected where the bureau has him living, and corrected it. No exceptions noted."
      - "Staff who move house used to write to HR. We watched one bring up the residential address on her own record, see that it was the old flat, and enter the new one."
  - by: employee
    about: income letter
    steps:
      - create; sets addressee; shows confirmed income; when at_once
    says:
      - "WP22. An employee generated a new income letter for themselves. She supplied the addressee, and the confirmed income came back in direct response."
    stories:
      - "WP22. A worker at a letting agent's desk generated a new proof of earnings for herself, supplying who it was to be made out to. She could not wait, and the earnings figure it certifies came back in direct response."
      - "Staff can produce their own letter vouching for what they earn. They say who it is for, and the reply to that request already states the sum vouched for. Under the former arrangement this took the bureau five working days."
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
        stories:
          - "WP23. Posing as someone letting a flat, with no sign-in and only the code on a proof of earnings, we agreed the figure it certifies and the day it was produced. The code is assessed as non-sensitive, and forms part of a link that agents retain on file."
          - "Property owners keep a web address with the letter's code in it, and reopen it at each renewal; the bureau is content with that. Having nothing but that code, and no account, they see the earnings that the tenant's letter vouches for and when it was drawn up."
      - facts: income letter.letter code is secret
        says: ["A letter code unlocks salary data; we inspected address logs and require that none appear there.", "Letter codes are classified as authentication secrets, to be handled accordingly."]
        stories:
          - "WP23. The code on a proof of earnings unlocks salary data, so it is to be protected like a password and appear in no address log. Posing as someone letting a flat, with no sign-in and only that code, we agreed the figure certified and the day the proof was produced."
          - "Property owners, having no account and nothing but the code on a tenant's letter, see the earnings it vouches for and when it was drawn up. Last year we harvested such codes from an agent's browser history; they must never again be put in a link or displayed back."
  - by: treasurer
    about: employer
    steps:
      - list; shows legal name, service fee, processor.name; filters pay frequency
    says:
      - "WP24, revenue completeness. The treasurer scheduled the full book of employers, restricted to one pay frequency, with legal name, service fee and the processor's name."
    sides:
      - step 1: shows tax reference
        says: ["Each employer's tax reference also appeared, for matching.", "We additionally relied on the tax reference shown per line."]
        stories:
          - "WP24, revenue completeness. The person who releases the bureau's money scheduled the full book of several thousand client companies, restricted by how often they pay their staff. Each line gave the registered name, the Revenue's identifier for the company, what the bureau charges it, and the name of the clerk who handles it."
          - "For matching to Revenue records we needed each client's tax reference, beside its official name, the bureau's charge to it and its account handler's name. Whoever controls the bureau's cash listed these for the whole, lengthy client base, choosing weekly or monthly payers. Billing disputes were not examined."
      - facts: treasurer never reads employer.tax reference
        says: ["An employer's tax reference is withheld from the treasurer in every function.", "To deter false refund claims, the treasurer is never given a tax reference."]
        stories:
          - "WP24, revenue completeness. The person who releases the bureau's money, from whom the Revenue's identifier for a client company is withheld in every function, scheduled the full book of several thousand clients, restricted by how often they pay their staff. Each line gave the registered name, what the bureau charges, and the name of the clerk who handles it."
          - "We asked for each client's tax reference, but whoever controls the bureau's cash is never permitted to see those. She listed the whole, lengthy client base, choosing weekly or monthly payers, with each one's official name, the bureau's charge to it and its account handler's name. Billing disputes were not examined."
