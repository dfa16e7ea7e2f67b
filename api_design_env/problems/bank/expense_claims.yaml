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
    stories:
      - "Q: How do I get my own money back? A: Start a request, and on that one form say what it was for and list everything you spent, each line with its kind (meals, rail and so on) and what it cost. When you're ready, send it in. Whoever signs off for your department gets just its id, reads what it was for and what it adds up to, and okays it."
      - "Q: What does my manager actually do? A: Signs off your claim, after checking the overall sum and the business reason, working from its id alone. That's once you've handed it in, which is a separate click from saving it. You save it in one go: the reason plus every item, with type of spend and cost. The pink paper form has been abolished."
  - by: employee
    about: claim
    holds: id
    steps:
      - create receipts; sets image
    says:
      - "Q: Must I staple things? A: Please don't. An employee uses the claim's id to add a receipt, uploading its image."
    stories:
      - "Q: Must I staple things? A: Please don't. Photograph the till slip and upload the picture as a new piece of proof on your request for repayment, using that request's id."
      - "Q: The hotel emailed me a PDF. Do I forward it to a clerk? A: No, we'd only lose it. As the person who spent the money, take your claim's id and attach a receipt to it yourself, with that file as the scan."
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
        stories:
          - "Q: I attached a holiday snap instead of the till slip! A: We don't want it either. Use that attachment's id to remove it yourself, and it's wiped from our systems, not merely hidden."
          - "Q: My proof of purchase shows my whole card number. Will you keep a copy? A: No. Someone suggested just flagging such things as discarded, but when you, the person claiming, get rid of a receipt by its id, it no longer exists anywhere."
      - facts: receipt is permanent
        steps: action discard
        says:
          - "Mark it discarded. The VAT office forbids us ever to erase a receipt, even that one."
          - "You can discard it, but like all receipts it stays in the vault for good. Sorry."
        stories:
          - "Q: I attached a holiday snap instead of the till slip! A: The VAT office forbids anyone to wipe an attachment, ever, even that one. Use its id to set it aside yourself; it stays on file, marked as not counting."
          - "Q: I've uploaded the wrong proof of purchase. Can it be shredded? A: Receipts never are; they're all kept for the auditors. What you, the person claiming, can do with its id is mark it as thrown out, so that it's no longer attached."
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
        stories:
          - "Q: I'm a PA. Can I reword what my boss's request for repayment says it was for? A: Yes, with its id. Bosses do tinker, though, and if yours saved something while you had it on screen, you'll be stopped rather than wipe out their wording."
          - "Q: Why was my edit refused? I look after a director's claims. A: You opened one by id at nine, she changed it at ten, and at eleven you saved a new business reason from your nine o'clock screen. We bounce those on purpose. The total wasn't the problem."
      - step 1: when never_reads
        says:
          - "It's done from the calendar add-in, which passes the meeting title along without ever opening the claim."
          - "You needn't, and from the email gateway can't, view it beforehand."
        stories:
          - "Q: I'm a PA. Can I reword what my boss's request for repayment says it was for? A: Yes, from the calendar add-in, which has its id and sends the meeting title across. The add-in can't open the request, so it takes no notice of any tinkering by your boss."
          - "Q: I look after a director's claims. Can I fix the business reason on one from my dictation pen? A: Yes. Speak the claim's id and the new words. The pen only transmits and will never have seen what's there now, and we accept that."
  - by: employee
    about: delegation
    steps:
      - list assistant; shows name; search
      - create; sets assistant
      - by assistant; holds employee.id; list employee.claims; shows purpose, status
    says:
      - "Q: Can my PA do this for me? A: The employee types a search over all assistants, sees their names, and creates a delegation to one assistant. Given just your employee id, the assistant can then leaf through your many claims, with purpose and status."
    stories:
      - "Q: Can my PA do this for me? A: Type part of their name to search the firm's hundreds of PAs, who come up by name, and grant the one you pick permission to act for you. From then on, with only your staff record's id, they can leaf through your years of repayment requests, seeing what each was for and where it's got to."
      - "Q: I'm a secretary and I've been given a partner's employee id, nothing else. What can I see? A: Their claims, a screenful at a time, with the business reason and current stage. First, though, the partner must set up a new delegation to you, finding you by name with a text search of the long directory of assistants. Sharing passwords, as people used to, isn't needed."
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
        stories:
          - "Q: All I have is the number you gave my request for repayment, not its id. Where's it got to? A: Type that in to see its stage and what it adds up to. And before you try the CEO's: you'll get just what you'd get for a number we never issued."
          - "Q: Could someone find out that I've claimed by guessing my claim number? A: No; to them it looks no different from one that doesn't exist. To you, the person who spent the money, that number alone shows the overall sum and how far along it is. The individual expenses aren't on that page."
      - step 1: when tells_forbidden
        says:
          - "If it fails, you'll be told which it is: a colleague's number, or nobody's."
          - "'Not permitted' means you've copied a teammate's; 'not found' means a slip of the finger. We keep the two apart."
        stories:
          - "Q: All I have is the number you gave my request for repayment, not its id. Where's it got to? A: Type that in to see its stage and what it adds up to. If you've copied down a colleague's, we'll say it isn't yours, which is not what we say for a number we never issued."
          - "Q: Why two different errors for a claim number? A: One means it's real but somebody else's, the other that you've mistyped, and telling you saves us a phone call. When it's one of your own claims, the number alone shows the overall sum and how far along it is. The purpose isn't on that page."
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
        stories:
          - "Q: I sign off for my department and I'm back from leave to 300 requests for repayment. Help? A: Bring up only those that have been sent in and await a decision, arranged by what they add up to, with that sum and whose each is, by name. Tick a bunch and okay them. They're posted as a single journal, so one problem leaves the whole bunch where it was."
          - "Q: I passed twenty claims and none went through. Why? A: One was faulty, and a manager's selection succeeds or fails together. Go back to your long sign-off queue, which has just those handed in and undecided, in order of overall sum, showing the sum and the claimant's name, and try again without it. Drafts were never in there."
      - step 2: when one_by_one
        says:
          - "Dodgy ones won't spoil it for the rest, and you'll hear how each fared."
          - "Don't worry if one was already dealt with: we'll point it out and do the others."
        stories:
          - "Q: I sign off for my department and I'm back from leave to 300 requests for repayment. Help? A: Bring up only those that have been sent in and await a decision, arranged by what they add up to, with that sum and whose each is, by name. Tick a bunch and okay them. A problem with one won't hold the others back, and you'll hear how each fared."
          - "Q: I passed twenty claims and nineteen went through. Is that right? A: Yes, each is judged alone, and the odd one out is flagged to you. Managers pick them from the long sign-off queue, which has just those handed in and undecided, in order of overall sum, showing the sum and the claimant's name. Audit scores aren't displayed there."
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
        stories:
          - "Q: Someone in the department I sign off for wants a jet ski paid for. A: Take the id of their request and turn it down. You'll have to say why. Nothing is ever turned down here without an explanation, not even a jet ski."
          - "Q: Why won't it let me refuse this claim? I'm the manager and I have its id. A: You left the grounds empty. Staff kept asking us what they'd done wrong, so every refusal now has to carry some. Fill them in and refuse it again."
      - says:
          - "There's nowhere to say why. Have that chat in person."
          - "We deliberately take no comments, after what some of you wrote."
        stories:
          - "Q: Someone in the department I sign off for wants a jet ski paid for. A: Take the id of their request and turn it down. There's nowhere to say why, so have that chat in person."
          - "Q: As their manager, do I have to justify refusing a claim? A: The old system wanted fifty words. This one wants the claim's id and that's it."
  - by: approver
    about: claim
    holds: signoff token
    steps:
      - action approve; when tells_conflict
    says:
      - "Q: What's the signoff token in my text message? A: An approver can approve the claim by entering that and nothing else. You'll get one complaint for a token we don't know and another if the claim isn't awaiting approval."
    stories:
      - "Q: I sign off for my department. What's this private code in my text message? A: Enter it, with nothing else, to okay the repayment request it belongs to. If that fails, you'll know whether we didn't recognise the code or the request is no longer waiting for you."
      - "Q: \"Already dealt with\" or \"no such token\": does it matter which I got? A: Yes, and that's why they differ; only the second means you should retype. Managers on the move can pass a claim using just its signoff token. The claim number isn't asked for."
  - by: approver
    about: claim
    holds: id
    steps:
      - read; shows total, employee.name
      - list expenses; shows category, amount; when few
    says:
      - "Q: Can I see what's inside first? A: From the claim's id, an approver gets its total and the employee's name, then its expenses with category and amount. A claim holds 25 at most."
    stories:
      - "Q: I sign off for my department. Can I see what's inside a request for repayment first? A: From its id you get what it adds up to and whose it is, by name. Then look down the things they spent on, which can't exceed 25, each with its kind and what it cost."
      - "Q: How would my manager know it was mostly minibar? A: A claim's items always fit one screen, and managers see the type of spend and the cost of each. They get there from the claim's id, after the overall sum and your name. Receipts are a different screen and a different question."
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
        stories:
          - "Q: Who actually pays me? A: One of us in Accounts Payable, knowing only the number on your request for repayment, not its id, records a new payment against it and says how much. Our ledger does hiccup and send things again, but don't get excited: you'll be paid once."
          - "Q: Wasn't somebody paid three times in March? A: Yes, the line dropped and our software kept trying. In the new system those tries must count as one. Otherwise it's the same job: the payables team enters a sum to be paid back on a claim, working from its claim number alone. The value date isn't ours to type."
      - step 1: when no_retry_key
        says:
          - "The Friday run strips out duplicates, just as well, since our ledger can't put a unique ticket on each posting."
          - "Entering it twice does no damage, and our 2004 package couldn't send a repeat-guard if you asked it to, so don't."
        stories:
          - "Q: Who actually pays me? A: One of us in Accounts Payable, knowing only the number on your request for repayment, not its id, records a new payment against it and says how much. Our ledger can't put its own ticket on each posting and mustn't be asked to; if it hiccups, the Friday run weeds out the extra."
          - "Q: Isn't your payment software ancient? A: It dates from 1998, and can send a claim number and a sum, full stop, so nothing that marks an attempt as unique. That has to be enough for the payables team to enter a new repayment on the claim. We spot any repeats by eye before the bank does."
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
        stories:
          - "Q: What's this code next to your payment on my bank statement? A: Enter just that, from your staff login, to see how much we paid you back and the day it counted as arriving. The code is harmless, and it's part of the page's link, so paste that into your budgeting spreadsheet and click it whenever."
          - "Q: Can I save a repayment to my browser's favourites? A: Yes, its address contains the remittance code, which is all that the person who was repaid needs to see the sum and when the money cleared. Security had a look and found nothing sensitive in the code."
      - facts: reimbursement.remittance code is secret
        says:
          - "Guard it: the bank lets anyone quoting it redirect the money, so we keep it out of IT's browsing records."
          - "The code doubles as your phone-banking proof and is every bit as secret as that sounds."
        stories:
          - "Q: What's this code next to your payment on my bank statement? A: Enter just that, from your staff login, to see how much we paid you back and the day it counted as arriving. The bank lets anyone quoting such a code redirect the money, so we guard them all like passwords, and IT's record of visited links must never contain one."
          - "Q: Can I save a repayment to my browser's favourites? A: No, because remittance codes are confidential and are never put in an address. As the person who was repaid, key the code in each time, nothing else, to see the sum and when the money cleared."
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
        stories:
          - "Q: I drove my own car. What do I get? A: Record the drive, saying where you set off from and where you went. The distance comes from a bureau that takes until next morning, so all you'll get today is a thank-you. Open that drive again tomorrow to see what you're owed for it."
          - "Q: I entered a mileage trip and there's no figure. Is it broken? A: No. After staff give the start and end points of a new trip, route checking runs for a few hours in the background. Go back into that trip afterwards for the mileage money. You don't need to make a claim for this."
      - step 1: when at_once
        says:
          - "You'll have the figure the instant you press Save, as part of the confirmation."
          - "No waiting and no coming back: saving it tells you."
        stories:
          - "Q: I drove my own car. What do I get? A: Record the drive, saying where you set off from and where you went. We no longer wait overnight for a bureau to measure it, so what you're owed for it appears in the confirmation as you save."
          - "Q: Will I have to come back for my mileage figure? A: No. Staff give the start and end points of a new trip, and the mileage money is in the answer before you've put your keys down. Odometer photos are a thing of the past."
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
        stories:
          - "Q: What's gone on my company Visa? A: Give a first and last day and scroll your purchases between them: who was paid, how much and on what day. The bank drips more in while you read, but as you load further you won't meet one again or miss any."
          - "Q: The old site showed me the same taxi on two screens running. Fixed? A: Yes; new transactions landing on your corporate card no longer shunt the rest along. Cardholding staff choose a span of dates and keep going down through shop, sum and day of purchase. Memos aren't in this view."
      - step 1: when pages
        says:
          - "We tell you how many there are, and you can pick page 5 without visiting 1 to 4."
          - "When we say 'see page 3', click the 3. The overall count is at the bottom."
        stories:
          - "Q: What's gone on my company Visa? A: Give a first and last day to see your purchases between them: who was paid, how much and on what day. We tell you how many there are altogether, and you can go to the fifth screenful without visiting the first four."
          - "Q: I ticked off my corporate card transactions as far as sheet 12 of 30. Must I start over? A: No, go straight to 13; the full count is always displayed. Cardholding staff choose a span of dates and get shop, sum and day of purchase for each. Memos aren't in this view."
  - by: employee
    about: card charge
    holds: id
    steps:
      - update; sets memo
    says:
      - "Q: Why the nagging email with a card charge's id? A: We want you, the employee, to put a memo on that charge."
    stories:
      - "Q: Why the nagging email with the id of something I bought on the company Visa? A: We'd like you to write a short note on that purchase, so that we know what it was."
      - "Q: My corporate card transaction just says \"SQ *BLT 4471\". A: We can't decipher it either. You spent it, so use its id to add a line of explanation. The merchant text is the bank's, and isn't what you're editing here."
  - by: employee
    about: advance
    steps:
      - create; sets amount, currency
      - by approver; holds id; action authorise
      - by employee; read; shows status
    says:
      - "Q: I can't front a week in Tokyo. A: An employee can create an advance for an amount and currency. The approver, who needs only its id, authorises it, and you check its status."
    stories:
      - "Q: I can't front a week in Tokyo. A: Ask for cash up front, saying how much and whether in euros, dollars or yen. Whoever signs off for your department needs only that request's id to give it the go-ahead. Then look at it again yourself to see where it stands."
      - "Q: How will I know if my travel float has been agreed? A: Open it and check its state. It changes when your manager, who is sent its id and no more, signs it off. All you do to begin with is request a new one, with a sum and which country's money. There's no petty-cash tin any more."
  - by: clerk
    about: claim
    steps:
      - watch; for new, changed
      - read; shows status, total
    says:
      - "Q: Should I tell Finance when my claim moves? A: No. The clerk's ledger finds out about new and changed claims by itself and reads their status and total."
    sides:
      - step 1: when push
        says:
          - "The expenses system rings the ledger's web address within seconds."
          - "We registered its URL once, and it's been tipped off instantly ever since."
        stories:
          - "Q: Should I tell you when my request for repayment moves? A: No need. Our ledger, signed in as Accounts Payable, has given the new system a web address and is called there within seconds of any request being made or changed. It then reads that one's stage and what it adds up to."
          - "Q: How did the payables team know so fast? A: Their dashboard never goes looking; it's told, server to server, about each new or altered claim, and then fetches the overall sum and how far along it is. We used to run an overnight export."
      - step 1: when poll
        says:
          - "Nothing's allowed to connect to the ledger, so at ten past each hour it asks for what it has missed."
          - "It lives in the basement, takes no calls, and goes looking for changes since its last trawl."
        stories:
          - "Q: Should I tell you when my request for repayment moves? A: No need. Nothing may connect to our ledger, so at ten past each hour it signs in as Accounts Payable and asks which requests were made or changed since last time. It then reads each one's stage and what it adds up to."
          - "Q: Why did the payables team take an hour to notice? A: Their dashboard lives on a desktop that can't be contacted. It goes looking now and then for claims that are new or altered since its last look, and fetches each one's overall sum and how far along it is."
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
        stories:
          - "Q: What do you see when I ring Accounts Payable with the id of my request for repayment? A: What it adds up to, your name, and the six digits that identify your bank branch. Our phone pop-up makes a single query per call, so they all have to come together."
          - "Q: Why did you ask me to confirm my sort code? A: It's in front of us in payables, with the claimant's name and the overall sum, once we enter a claim's id. We won't keep you on hold for a second lookup, so one has to bring all three. Salary band doesn't come into it."
      - facts: clerk never reads employee.sort code
        says:
          - "Not your sort code. Since the invoice fraud, no clerk can see one, ever."
          - "An employee's sort code is hidden from clerks at all times, so don't ask us to check it."
        stories:
          - "Q: What do you see when I ring Accounts Payable with the id of my request for repayment? A: What it adds up to, and your name. Since the invoice fraud, nobody in our team can see the six digits that identify anyone's bank branch, on that screen or any other."
          - "Q: Can you read me back my sort code? A: The old system let us, but payables staff are now barred from every employee's sort code. Give us your claim's id and we'll have its overall sum and the claimant's name."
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
        stories:
          - "Q: What does internal audit do all day? A: Each of them works through a very long list of the random checks they're running, narrowed to open or finished, seeing what the worry is and the number of the claim in question. Relax about gossip: an auditor can't get at any such check except those assigned to them."
          - "Q: My ex is in audit. Will she see that I've been picked for a spot check? A: Only if it's hers; auditors are shut out of each other's, everywhere. Her own hundreds she can filter by pending or cleared, each row giving what looked odd and the claim number. Totals aren't on those rows."
      - says:
          - "Each of them sees the lot, whoever's name is on it."
          - "They mark each other's homework, so that means all reviewers' checks."
        stories:
          - "Q: What does internal audit do all day? A: Each of them works through a very long list of the random checks being run, whoever they're assigned to, narrowed to open or finished, seeing what the worry is and the number of the claim in question."
          - "Q: My ex is in audit. Will she see that I've been picked for a spot check? A: Afraid so. Separate caseloads were considered and dropped, so every auditor browses all the thousands, filtering by pending or cleared, each row giving what looked odd and the claim number."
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
        stories:
          - "Q: I've explained the minibar to internal audit. Now what? A: The auditor takes the id of the random check they opened on it and formally gives the all-clear. That can only be done to one that's still open, and it's final, so you can sleep again."
          - "Q: Can audit quietly flip my spot check back to pending? A: No, it isn't a tag that they edit. Closing one in your favour is an official, one-way act, which the auditor performs from its id. The concern they wrote stays as it was."
      - facts: spot check.status is a free label
        steps: update; sets status
        says:
          - "They change its status, which is only their to-do marker and may change back tomorrow."
          - "They'll put whatever status they like on it. Read nothing into it; no procedure governs that."
        stories:
          - "Q: I've explained the minibar to internal audit. Now what? A: The auditor takes the id of the random check they opened on it and changes its marker to whatever suits. Don't read much into that: those markers are a private to-do flag, follow no order, and may flip back tomorrow."
          - "Q: My spot check said cleared and now says pending! A: Calm down. A spot check's status has no rules behind it; the auditor, using its id, just picks either value whenever they like. The concern they wrote hasn't changed."
  - by: employee
    about: policy limit
    steps:
      - list; shows city, nightly cap; search
    says:
      - "Q: How posh a hotel may I book? A: Any employee can keyword-search our 2,000 policy limits, which give city and nightly cap."
    stories:
      - "Q: How posh a hotel may I book? A: We have 2,000 ceilings on file. Any member of staff can type a word or two and leaf through the matches, each giving the town and the most we'll pay per night."
      - "Q: Where's the old spreadsheet of room rates? A: Gone, and good riddance. Before you travel, use your ordinary staff login to run a text search over the policy limits, of which there are thousands, and read off the place and the maximum for one night's stay."
  - by: employee
    about: employee
    steps:
      - update; sets sort code
    says:
      - "Q: I've switched banks. A: Every employee updates the sort code on their own record. We won't do it by email."
    stories:
      - "Q: I've switched banks. Can I email you the details? A: No, that's how frauds start. Go into your own staff record and change the six digits that identify your branch."
      - "Q: My branch has merged and has a new sort code. Who do I tell? A: Nobody. Everyone who works here corrects that on their own profile. Your name and department don't need touching for this."
  - by: approver
    about: department
    steps:
      - read; shows name, budget; where id == me.department_id
      - update; sets budget
    says:
      - "Q: The reforecast is out. A: An approver can view their own department's name and budget, then enter the revised budget."
    stories:
      - "Q: I sign off for my team, and the reforecast is out. A: Open your own part of the firm, not anybody else's, to see what it's called and how much it has to spend. Then type in the new allocation."
      - "Q: Do I ask a clerk to change our spending pot? A: Not any more. The manager who passes a department's claims puts in the revised figure, after viewing that one department, their own, with its name and the current pot."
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
        stories:
          - "Q: Does internal audit get some special view of my request for repayment? A: Not here. You and an auditor each open it by id and land on the very same page, with what it was for and what it adds up to."
          - "Q: The auditor on the phone says \"we're looking at the same thing\". True? A: Yes. One shared viewer serves auditors and the staff member who claimed: give it the claim's id and it shows the business reason and overall sum. The audit score isn't on it."
      - steps:
          - read; shows total, audit score
          - by employee; holds id; read; shows total
        says:
          - "You get the total. They get the total and an audit score."
          - "Both see the total, though only the reviewer has the audit score beside it."
        stories:
          - "Q: Does internal audit get some special view of my request for repayment? A: A little. An auditor opens it by id and sees what it adds up to and the risk rating we've given it. You open it by the same id and see just what it adds up to."
          - "Q: The auditor on the phone mentioned a number I can't see. A: From the claim's id, you as the claimant get the overall sum. From that id, an auditor gets the overall sum along with our score of how suspicious it looks. The purpose isn't on either screen."
