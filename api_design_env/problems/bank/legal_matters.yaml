version: 3
world: legal_matters
revision: 1
split: train
brief:
  - "Memoranda dictated by the senior partner of Harcourt Vane, solicitors, concerning the firm's proposed system for matters, time and client money. Dictated but not read."
  - "To whoever is building Harcourt Vane's matter-management system: I have dictated my requirements between conferences, and Mrs Okafor has typed them. Kindly take them literally."
model:
  lawyer:
    fields:
      name: required
      charge rate: money, label financial
  client:
    fields:
      name: required
      correspondence address: string
      identity evidence: binary, bulky
      credit opinion: string, label privileged
  matter:
    permanent: true
    fields:
      client: link, required
      supervising partner: link to lawyer, required
      title: required
      area: property|probate|litigation|corporate, required
      file number: unique, server
      strategy: string, label privileged
    transitions:
      open: proposed -> opened
      close: opened -> closed
  staffing:
    fields:
      matter: link, required
      lawyer: link, required
  party:
    plural: parties
    fields:
      matter: link, required
      name: required
      capacity: opponent|witness|beneficiary, required
  conflict check:
    permanent: true
    fields:
      matter: link, required
      subject name: required
      hit count: integer, server
  document:
    fields:
      matter: link, required
      title: required
      content: binary, bulky
      shared: boolean
      filed time: datetime, server
      retrieval code: unique, server
    transitions:
      approve: draft -> approved
  attendance note:
    fields:
      matter: link, required
      text: required
    transitions:
      retract: standing -> retracted
  deadline:
    fields:
      matter: link, required
      description: required
      due date: date, required
    transitions:
      satisfy: outstanding -> satisfied
  time entry:
    fields:
      matter: link, required
      lawyer: link, required
      units: integer, required
      narrative: required
      work date: date, required
    transitions:
      waive: chargeable -> waived
  bill:
    permanent: true
    fields:
      matter: link, required
      covering words: string
      total: money, server
    transitions:
      sign: prepared -> signed
  bill item:
    fields:
      bill: link, required
      particulars: required
      amount: money, required
  trust transfer:
    permanent: true
    fields:
      matter: link, required
      payee: required
      amount: money, required
    transitions:
      sanction: requisitioned -> sanctioned
  precedent:
    fields:
      heading: required
      clause: string, bulky
      author: link to lawyer
  introduction:
    fields:
      source: required
    transitions:
      decline: received -> declined
roles:
  associate:
    record: lawyer
    rules:
      reads matter if staffings.lawyer_id == me; reads party, document, attendance note, deadline, conflict check, staffing, time entry, trust transfer via matter: "An associate shall see a matter if, and only if, a staffing places them upon it; so too its parties, documents, attendance notes, deadlines, conflict checks, staffings, time entries and trust transfers."
      writes time entry if lawyer_id == me: "As to time entries, they may make or amend none but those in their own name."
      never reads financial, bill, bill item:
      never writes staffing, document.approve, trust transfer.sanction, time entry.waive, matter.open, matter.close:
  partner:
    record: lawyer
    rules:
      reads matter if supervising_partner_id == me; reads party, document, attendance note, deadline, conflict check, staffing, time entry, bill, trust transfer via matter: "We are each confined to the matters of which we are supervising partner, together with the parties, documents, attendance notes, deadlines, conflict checks, staffings, time entries, bills and trust transfers appertaining."
      reads bill item via bill: "Bill items follow the bill, naturally."
  client:
    rules:
      reads client if id == me; reads matter if client_id == me: "A client may inspect their own client record and their own matters, and emphatically no other."
      reads document if matter.client_id == me and shared == true: "Of documents, only such as are marked shared and belong to a matter of theirs."
      reads bill if matter.client_id == me and status == 'signed'; reads bill item via bill: "Of bills, only the signed ones on their matters, with the bill items therein."
      never reads privileged, financial, attendance note, time entry, conflict check, party, staffing, precedent, introduction, trust transfer:
      never writes matter, bill, document.approve:
  cashier:
    says: "Of the accounts department, serving the whole firm."
    rules:
      never reads privileged, document, attendance note, party:
      never writes bill.sign, trust transfer.sanction:
  compliance officer:
    rules:
      never reads financial, attendance note, matter.strategy:
journeys:
  - by: partner
    about: client
    holds: id
    steps:
      - create matters; sets title, area; with parties (name, capacity); shows file number
      - by compliance officer; holds matters.file number; read matters; shows title, client.name
      - action open; of matters
    says:
      - "Re new business. A partner, furnished with the client's id and nothing further, sets up a matter under their own supervision, stating title and area and, in the same act, its parties by name and capacity. A file number issues. The compliance officer, armed with that number alone, peruses the title and the client's name, and opens the matter."
  - by: compliance officer
    about: matter
    holds: id
    steps:
      - create conflict checks; sets subject name; shows hit count
    says:
      - "Re conflicts. Having merely the matter's id, the compliance officer institutes a fresh conflict check upon a subject name, and requires the hit count."
    sides:
      - step 1: when later
        then: read conflict checks; shows hit count
        says:
          - "Our archive goes back to 1887 and takes the afternoon to trawl. Let receipt be confirmed, and the answer called for in due course."
          - "I am told this occupies some hours; she will therefore lodge it and revert to it when it is done."
      - step 1: when at_once
        says:
          - "The answer is to be given by return, in the selfsame exchange, the prospective client being in reception."
          - "I mean forthwith. She is not to be sent away to enquire again."
  - by: partner
    about: matter
    holds: id
    steps:
      - list staffings.lawyer; shows name; search
      - create staffings; sets lawyer
    says:
      - "Re manning. Beginning with only a matter's id, the partner searches the firm's lawyers, now absurdly numerous, sees each one's name, and adds a staffing for the lawyer chosen."
  - by: partner
    about: matter
    holds: id
    steps:
      - list staffings; shows lawyer.name; when few
      - delete staffings
    says:
      - "Re information barriers. From the matter's id alone a partner must see its staffings, half a dozen at the outside, by the lawyer's name, and strike one out altogether."
  - by: associate
    about: matter
    holds: file number
    steps:
      - read; shows title, strategy
    says:
      - "Re finding things. An associate who has a file number, and no more, is to be shown the matter's title and strategy."
    sides:
      - step 1: when conceals
        says:
          - "Where they are not on it, we neither confirm nor deny: the reply is precisely that for a number never allotted. One thinks of takeovers."
          - "The mere existence of a retainer is confidential, so a barred file and a fictitious one must be met in identical terms."
      - step 1: when tells_forbidden
        says:
          - "If the file exists and they are not on it, say so; if there is no such file, say that. The two are not to be conflated."
          - "I will not have juniors hunting the basement for a file from which they are simply excluded. Distinguish exclusion from absence."
  - by: associate
    about: matter
    steps:
      - list; shows file number, title, client.name; filters area; search
    says:
      - "Re caseloads. An associate should be able to search their matters, which run to many hundreds, confining them by area, and be shown file number, title and the client's name."
      - "Further to my last. File number, title, name of client: that is what an associate wants from a search of their very numerous matters, restricted if need be to one area."
  - by: associate
    about: matter
    holds: id
    steps:
      - update; sets strategy
    says:
      - "Re the case plan. An associate, having only the id of the matter, revises its strategy."
    sides:
      - step 1: when contended
        says:
          - "In Pemberton two of them did so at once and the better draft perished. A revision of superseded text is to be disallowed."
          - "Should another hand have intervened since they last read it, their amendment must fail, and loudly."
      - step 1: when never_reads
        says:
          - "It arrives from the dictation apparatus, which, like myself, transmits but does not receive."
          - "This is done from the cells by a device that may send and is forbidden to retrieve, so no prior sight can be presumed."
  - by: associate
    about: matter
    holds: id
    steps:
      - create documents; sets title, content
      - by partner; holds documents.id; read documents; shows title, content
      - action approve; of documents
      - update documents; sets shared
      - by client; holds documents.id; read documents; shows title, content
    says:
      - "Re drafts. The associate, with the matter's id only, uploads a new document, title and content. The partner, sent only the document's id, reads both, approves it, and thereafter marks it shared. The client, sent only the same id, then reads title and content."
  - by: associate
    about: matter
    holds: id
    steps:
      - list documents; shows title, filed time
    says:
      - "Re disclosure. Given solely a matter's id, the associate goes through its documents, of which there may be forty thousand, noting title and filed time."
    sides:
      - step 1: when pages
        says:
          - "The judge will ask how many there are, and then for page two hundred and six. Both must be had directly."
          - "As with any bundle, one must know the total and be able to turn at once to a numbered page."
      - step 1: when feed
        says:
          - "The other side serves more by the hour. To pass over one, or review one twice, on that account would be negligence."
          - "Additions made during the reading are not to disturb it; each is to come before them once and once only."
  - by: client
    about: document
    holds: retrieval code
    steps:
      - read; shows title, content
    says:
      - "Re enclosures. Our letter gives the client a retrieval code, and by that alone they obtain the document's title and content."
    sides:
      - step 1: when bookmark
        says:
          - "It is a mere reference, of no sensitivity, and should form part of a link which they may keep."
          - "They will wish to return to it by a saved address bearing the code, to which I see no objection."
      - facts: document.retrieval code is secret
        says:
          - "The retrieval code is a secret, and I am advised that whatever appears in a web address is written down by all and sundry."
          - "Our insurers regard a retrieval code as secret, like the key to the strongroom. It is to be left in no log."
  - by: associate
    about: matter
    holds: id
    steps:
      - create time entries; sets units, narrative, work date
    says:
      - "Re time, which is all we sell. With nothing but the matter's id, an associate records a new time entry: units, narrative, work date."
    sides:
      - step 1: when retried
        says:
          - "Their telephones are apt to send it afresh from the train. To charge the same hour twice is a disciplinary offence and must be impossible."
          - "Where the machine, hearing nothing, repeats the submission, one entry and one only is to result."
      - step 1: when no_retry_key
        says:
          - "I strike out duplicates myself at billing. The desk timers cannot supply any distinguishing mark per submission, and none is to be exacted."
          - "A repetition is de minimis. Do not make it a condition that each sending bear some unique cipher, which our equipment cannot produce."
  - by: partner
    about: matter
    holds: id
    steps:
      - list time entries; shows units, narrative, lawyer.name; filters work date range
      - action waive; of time entries
    says:
      - "Re padding. From a matter's id only, the partner reviews its innumerable time entries between one work date and another, with units, narrative and the lawyer's name, and waives a quantity of them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "The concession is entire and not severable: if any one cannot be waived, none is."
          - "They stand or fall together, a half-honoured promise being worse than none."
      - step 2: when one_by_one
        says:
          - "Each is severable. The failure of one shall not vitiate the remainder, provided I am told which it was."
          - "Take them severally, and report the fate of each."
  - by: cashier
    about: matter
    holds: id
    steps:
      - create bills; sets covering words; with bill items (particulars, amount)
      - by partner; holds bills.id; read bills; shows total
      - action sign; of bills
      - by client; holds bills.id; read bills; shows total, covering words
    says:
      - "Re costs. The cashier, having just the matter's id, prepares a new bill with covering words and all its bill items (particulars, amount) at one sitting and in one submission. The partner, on the bill's id alone, checks the total and signs. The client, on that id alone, reads total and covering words, and is generally displeased."
  - by: associate
    about: matter
    holds: id
    steps:
      - create trust transfers; sets payee, amount; when retried
      - by partner; holds trust transfers.id; read trust transfers; shows payee, amount
      - action sanction; of trust transfers
    says:
      - "Re client money. An associate with only the matter's id requisitions a new trust transfer, naming payee and amount; should the request be resent by mischance, there must on no account be two. The partner, given only its id, verifies payee and amount, and sanctions it."
  - by: cashier
    about: trust transfer
    steps:
      - watch
      - read; shows payee, amount, status
    says:
      - "Re completions. The cashier's banking machine is to be apprised of every trust transfer newly made or altered, and then to take payee, amount and status."
    sides:
      - step 1: when push
        says:
          - "Time is of the essence. It has an address for service, and we are to serve notice there instantly."
          - "The onus is on our system to call upon it, within seconds, at an address given for the purpose."
      - step 1: when poll
        says:
          - "The bank permits it no callers. It must attend periodically and ask what has transpired since its previous attendance."
          - "Nothing can be served on it, so it will itself apply, every ten minutes, for intervening changes."
  - by: associate
    about: deadline
    steps:
      - list; shows description, due date, matter.title; sort due date; where status == 'outstanding'
      - action satisfy
    says:
      - "Re limitation, which keeps me awake. The associate is to see outstanding deadlines only, and there are hundreds, in order of due date, with description, due date and the matter's title, and to mark one satisfied."
  - by: associate
    about: matter
    holds: id
    steps:
      - create attendance notes; sets text
    says:
      - "Re telephone calls. If it is not written down it did not happen. An associate, needing only the matter's id, makes a new attendance note consisting of text."
      - "Memo to all. After every meeting the associate is to add an attendance note, with its text, to the matter; its id is the only thing they should need."
  - by: associate
    about: attendance note
    holds: id
    says:
      - "Re errors. An associate has put an attendance note on the wrong file, and has only the note's id."
    sides:
      - steps: delete
        says:
          - "It is another client's confidence and must be destroyed utterly."
          - "It is to be shredded, or whatever the electronic equivalent may be, leaving no remnant."
      - facts: attendance note is permanent
        steps: action retract
        says:
          - "They may retract it. No attendance note is ever to be destroyed; people have gone to prison for less."
          - "It is to be shown as retracted, every attendance note being preserved in perpetuity as evidence."
  - by: partner
    about: matter
    holds: id
    steps:
      - action close
    says:
      - "Re dead files. A partner closes a matter, its id being all that is to hand."
    sides:
      - facts: matter.close needs a reason
        says:
          - "No matter is to be closed by anybody without a reason being given."
          - "The regulator will want to know why, so the reason is a condition precedent to closing."
      - says:
          - "I do not propose to account for myself to a computer, and it is to ask nothing."
          - "No grounds need be stated, nor is any space to be provided for them."
  - by: cashier
    about: time entry
    steps:
      - list; shows units, work date, lawyer.name
    says:
      - "Re work in progress. The cashier surveys the whole firm's time entries, a vast number, with units, work date and the lawyer's name."
    sides:
      - step 1: shows lawyer.charge rate; when one_trip
        says:
          - "The lawyer's charge rate is to accompany each line, and not be the subject of separate correspondence."
          - "Include the lawyer's charge rate there and then; he cannot make a further application for every line."
      - facts: cashier never reads lawyer.charge rate
        says:
          - "Since the Christmas party, a lawyer's charge rate is not to be divulged to the cashier in any circumstances."
          - "For the avoidance of doubt, no cashier is ever to learn a lawyer's charge rate."
  - by: associate
    about: precedent
    steps:
      - list; shows heading; search
      - read; shows clause
    says:
      - "Re reinventing the wheel. An associate searches our thousands of precedents, sees the heading of each, and opens one for its clause."
    sides:
      - facts: associate reads precedent if author_id == me
        says:
          - "Since young Fairfax decamped with the lot, an associate may have access to no precedent save those of which they are the author."
          - "Pending the librarian's review, each associate is restricted, for all purposes, to precedents whose author they are."
      - says:
          - "They are the common property of the firm, by whomsoever drafted."
          - "I mean all of them, and not merely their own efforts."
  - by: partner
    about: introduction
    holds: id
    says:
      - "Re approaches from the golf club. A partner is passed the id of an introduction, and nothing besides."
    sides:
      - steps: action decline
        says:
          - "They decline it: a formal act, competent only while it stands as received."
          - "It is to be declined, with due ceremony and without appeal."
      - facts: introduction.status is a free label
        steps: update; sets status
        says:
          - "They may alter its status at pleasure, it being a pencil note of no legal effect."
          - "The status binds nobody, and may be varied to anything, and back, as the mood takes them."
  - by: client
    about: client
    steps:
      - update; sets correspondence address, identity evidence
    says:
      - "Re money laundering. The client is to amend their own correspondence address and upload their identity evidence, rather than bringing gas bills to reception."
  - by: compliance officer
    about: client
    holds: id
    steps:
      - read; shows name, identity evidence
    says:
      - "Re the annual inspection. On a client's id alone, the compliance officer must be able to produce the name and the identity evidence."
  - by: client
    about: bill
    steps:
      - list; shows total, matter.title
      - list bill items; shows particulars, amount; when few
    says:
      - "Re querulous letters. Let the client leaf through their bills (the banks have thousands), each with total and the matter's title, and open one to its few bill items, particulars and amount."
