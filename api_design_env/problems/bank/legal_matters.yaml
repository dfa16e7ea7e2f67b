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
      retract: standing -> retracted, hides it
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
    stories:
      - "Re new business. One of us who head the firm, having only the id of the person instructing us, sets up a case under their own supervision: what it is to be called, which branch of law, and in the same act everyone else involved, by name and whether opponent, witness or beneficiary. A number issues for the file. Our regulatory watchdog, with that number alone, reads what the case is called and the name of whom we act for, and lets it go live."
      - "From our head of compliance: I give a proposed matter leave to begin, having first read its caption and what our client is called; I am sent the file's number and nothing else. The partner was told that number on creating the matter, as its supervisor, from the client's id, entering caption, field of practice and each person concerned (name, and in what character) in a single submission. The green form is abolished."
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
        stories:
          - "Re conflicts. Our archive goes back to 1887 and takes the afternoon to trawl. Whoever keeps us right with the regulator, having merely a case's id, institutes a fresh trawl for a named person or company. Let receipt be confirmed, and let her call back in due course to learn how many matches turned up."
          - "From our head of compliance: I set a new conflict check going on a case, from its id, saying whom we are looking for. I do not sit and wait, since it runs for hours; I return to it after lunch for the number of times that person appears. The card index in the basement is no longer consulted."
      - step 1: when at_once
        says:
          - "The answer is to be given by return, in the selfsame exchange, the prospective client being in reception."
          - "I mean forthwith. She is not to be sent away to enquire again."
        stories:
          - "Re conflicts. The gentleman is in reception with his hat on his knee, so the answer must come by return, in the selfsame exchange. Whoever keeps us right with the regulator, having merely a case's id, institutes a fresh trawl for a named person or company, and is told how many matches turned up."
          - "From our head of compliance: it once took the afternoon, but the archive is now indexed and there is nothing to come back for. I run a new conflict check on a case, from its id, saying whom we are looking for, and the reply gives the number of times that person appears."
  - by: partner
    about: matter
    holds: id
    steps:
      - list staffings.lawyer; shows name; search
      - create staffings; sets lawyer
    says:
      - "Re manning. Beginning with only a matter's id, the partner searches the firm's lawyers, now absurdly numerous, sees each one's name, and adds a staffing for the lawyer chosen."
    stories:
      - "Re manning. The firm's solicitors are now absurdly numerous and I cannot be expected to know them. As the partner in charge, beginning with only a case's id, I type a few letters to hunt among them, see what each is called, and put the one I choose on the case."
      - "Mrs Okafor to note. When one of the firm's principals wants another pair of hands on a matter, having its id, they search our several hundred fee earners by any word, are shown names, and assign the chosen person to the team. What that person costs by the hour is not for this screen."
  - by: partner
    about: matter
    holds: id
    steps:
      - list staffings; shows lawyer.name; when few
      - delete staffings
    says:
      - "Re information barriers. From the matter's id alone a partner must see its staffings, half a dozen at the outside, by the lawyer's name, and strike one out altogether."
    stories:
      - "Re information barriers. Young Fairfax's wife works for the other side. As the partner in charge, from the case's id alone, I must see who has been placed on it, half a dozen at the outside, by name, and remove his placement altogether. He remains with the firm, alas."
      - "Mrs Okafor to note. To take somebody off a matter, one of the firm's principals gives its id, is shown the team's assignments, of which there are never more than six, each with what the fee earner is called, and expunges one. We used simply to stop speaking to them."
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
        stories:
          - "Re takeovers. That a file exists at all may move a share price. A junior solicitor who tries the number of one they are not on must get precisely the reply given for a number never allotted. If they are on it, that number, and no more, yields what the case is called and our plan for winning it."
          - "From one of the junior solicitors: I type the number off the file's spine, all I have, and get the matter's caption and our line of attack. I am told that for files I'm not on I shall be unable to tell whether there is any such file, and that this is intended. Who the client is I know already."
      - step 1: when tells_forbidden
        says:
          - "If the file exists and they are not on it, say so; if there is no such file, say that. The two are not to be conflated."
          - "I will not have juniors hunting the basement for a file from which they are simply excluded. Distinguish exclusion from absence."
        stories:
          - "Re finding things. A junior solicitor with the number of a file, and no more, is to be shown what the case is called and our plan for winning it. Miss Rao spent a day hunting a misprint when she had merely not been put on the case. 'You are not on it' and 'there is no such file' are to be different replies."
          - "From one of the associates: if the file is real and I'm shut out I go and see the partner, and if there's no such file I check my typing, so please say which. Otherwise the number off its spine, all I have, should give me the matter's caption and our line of attack."
  - by: associate
    about: matter
    steps:
      - list; shows file number, title, client.name; filters area; search
    says:
      - "Re caseloads. An associate should be able to search their matters, which run to many hundreds, confining them by area, and be shown file number, title and the client's name."
      - "Further to my last. File number, title, name of client: that is what an associate wants from a search of their very numerous matters, restricted if need be to one area."
    stories:
      - "Re caseloads. Our junior solicitors each have many hundreds of cases. They should be able to type any words to hunt among their own, confine the result to one branch of law, and be shown the number of the file, what the case is called, and the name of whom we act for."
      - "From one of our junior solicitors: I remember 'something about a boundary hedge' and that it's property rather than probate. Let me put in the words, pick the field of practice, and page through my matters, with each one's caption, the number on its spine and what the client is called. Our tactics needn't appear in the results."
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
        stories:
          - "Re Pemberton. Two junior solicitors revised our plan for winning it on the same afternoon, and the better draft perished under the worse. Henceforth, when one of them rewrites that plan, having only the case's id, it is to be refused if the case has been altered since they read it."
          - "From one of the associates: I open a matter by its id and rework our line of attack, often over several hours. Three of us share the file. If somebody has saved in the meantime I want mine bounced, so that I can read theirs. The caption I don't touch."
      - step 1: when never_reads
        says:
          - "It arrives from the dictation apparatus, which, like myself, transmits but does not receive."
          - "This is done from the cells by a device that may send and is forbidden to retrieve, so no prior sight can be presumed."
        stories:
          - "Re the dictation apparatus, which, like myself, transmits but does not receive. A junior solicitor speaks into it a case's id and a revised plan for winning that case, and the plan is to be replaced accordingly. It cannot consult the existing text, and is not to be asked to."
          - "From one of the associates: I send our new line of attack from the robing room against the case's id, on a gadget that can't fetch anything. Somebody proposed that it check first for colleagues' changes; it has no means of doing so, and the latest word must simply prevail."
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
    stories:
      - "Re drafts. A junior solicitor, with the case's id only, uploads a new paper, giving what it is called and the file itself. I, as the partner in charge, am sent only the paper's id; I read both, pass it as fit, and thereafter mark it as one the lay client may see. The client, sent only the same id, then reads what it is called and the thing itself."
      - "From a lady who instructs us: I was sent a document's id and could see its heading and open it. I gather that an associate had uploaded it under that heading from my matter's id; that the principal supervising, with just the document's id, had looked at heading and text and signed off on it; and that he then, separately, switched it on for me. It used to come by second-class post."
  - by: associate
    about: matter
    holds: id
    steps:
      - list documents; shows title, filed time
    says:
      - "Re disclosure. Given solely a matter's id, the associate goes through its documents, of which there may be forty thousand, noting title and filed time."
    sides:
      - step 1: when pages, counted
        says:
          - "The judge will ask how many there are, and then for page two hundred and six. Both must be had directly."
          - "As with any bundle, one must know the total and be able to turn at once to a numbered page."
        stories:
          - "Re disclosure. The judge will ask how many papers there are, and then for the two hundred and sixth sheet of the index; both must be had directly. A junior solicitor, given solely a case's id, goes through its papers, perhaps forty thousand, noting what each is called and when it was lodged."
          - "From one of the junior solicitors: four of us divide the review, 'you take screens 100 to 199', so I need the total and to go straight to mine. I start from the case's id and want each document's heading and the moment it went on file. I don't open them at this stage."
      - step 1: when feed
        says:
          - "The other side serves more by the hour. To pass over one, or review one twice, on that account would be negligence."
          - "Additions made during the reading are not to disturb it; each is to come before them once and once only."
        stories:
          - "Re disclosure. A junior solicitor, given solely a case's id, goes through its papers, perhaps forty thousand, noting what each is called and when it was lodged. The other side serves more by the hour, and to pass over one or review one again on that account would be negligence. How many there are is of no interest."
          - "From one of the associates: new documents land on the matter all the while I'm scrolling, and the old system shuffled everything down so that I lost my place. I want to go on from where I stopped. I start from the matter's id and need each one's heading and the moment it went on file."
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
        stories:
          - "Re enclosures. Our letter quotes a code for collecting a paper. It is a mere reference, of no sensitivity, and should form part of a link which those who instruct us may keep and return to. By that code alone they obtain what the paper is called and the paper itself."
          - "From a lady who instructs you: I should like to put my will among my favourites, with the code from your letter in the address, since I have nothing else and I must sign in anyhow. It should open on the document's heading and the document. When you filed it I do not care."
      - facts: document.retrieval code is secret
        says:
          - "The retrieval code is a secret, and I am advised that whatever appears in a web address is written down by all and sundry."
          - "Our insurers regard a retrieval code as secret, like the key to the strongroom. It is to be left in no log."
        stories:
          - "Re enclosures. I am advised that whatever appears in a web address is written down by all and sundry. The code in our letter for collecting a paper is as confidential as the paper, and must not suffer that fate. By that code alone, those who instruct us obtain what the paper is called and the paper itself."
          - "From a lady who instructs you: I enter the code from your letter, having nothing else, to see the document's heading and open it. You tell me to guard that code like my bank PIN, so I trust it will not be left in the history of a computer I share with my husband, whom I am divorcing."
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
        stories:
          - "Re time, which is all we sell. To charge the same hour over again is a disciplinary offence, and the juniors' telephones are apt to send things afresh from the train; one piece of work is to be booked once. A junior solicitor, with nothing but the case's id, books it: how many six-minute blocks, what was done, and on which day."
          - "From one of our junior solicitors: I record my time against a case's id, with the day, the tenths of an hour and a line on what I did. When the court wifi drops, the app keeps resubmitting until it's answered, and I mustn't end up with three entries. We used to fill in yellow slips."
      - step 1: when no_retry_key
        says:
          - "I strike out duplicates myself at billing. The desk timers cannot supply any distinguishing mark per submission, and none is to be exacted."
          - "A repetition is de minimis. Do not make it a condition that each sending bear some unique cipher, which our equipment cannot produce."
        stories:
          - "Re time, which is all we sell. The desk timers cannot supply any distinguishing mark with each submission, and none is to be exacted; I spot repeats myself at billing. A junior solicitor, with nothing but the case's id, books a piece of work: how many six-minute blocks, what was done, and on which day."
          - "From a junior solicitor: my stopwatch gadget records my time against a matter's id, with the day, the tenths of an hour and a line on what I did, and that is everything it can send. Accounts wanted a one-off serial on each attempt, in case of resubmission, but have given way."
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
        stories:
          - "Re padding. As the partner in charge, from a case's id only, I review the innumerable bookings of work on it between one day and another: how many six-minute blocks, what was done, and by whom, by name. I then write off a quantity of them. I promise the client a single figure, so if any one cannot be written off, none is."
          - "Mrs Okafor to note. A concession half made is worse than none, so the selection goes through entire or stays as it was. I refer to when one of the firm's principals, with a case's id, pages through its time entries worked between two days, seeing time spent, the description and the fee earner's name, and marks many as not to be charged."
      - step 2: when one_by_one
        says:
          - "Each is severable. The failure of one shall not vitiate the remainder, provided I am told which it was."
          - "Take them severally, and report the fate of each."
        stories:
          - "Re padding. As the partner in charge, from a case's id only, I review the innumerable bookings of work on it between one day and another: how many six-minute blocks, what was done, and by whom, by name. I then write off a quantity of them. Should one resist, the remainder are to go regardless, provided I am told which it was."
          - "Mrs Okafor to note. The old machine rejected sixty items because one had been dealt with already; each is to stand alone and be reported on. I refer to when one of the firm's principals, with a case's id, pages through its time entries worked between two days, seeing time spent, the description and the fee earner's name, and marks many as not to be charged."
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
    stories:
      - "Re costs. Our accounts department, having just the case's id, draws up a new invoice with its polite opening paragraph and every line of it (what for, and how much) in one submission. I, as the partner in charge, on the invoice's id alone, check what it comes to and put my name to it. The person we act for, on that id alone, reads what it comes to and the paragraph, and is generally displeased."
      - "From the accounts department: a client who is sent a bill's id sees the grand sum and our accompanying note. That is only after the supervising principal, also with just that id, has looked at the sum and added his signature. We start it off from the matter's id, entering the note and all the lines, each a description and a figure, in one go. The typing pool no longer comes into it."
  - by: associate
    about: matter
    holds: id
    steps:
      - create trust transfers; sets payee, amount; when retried
      - by partner; holds trust transfers.id; read trust transfers; shows payee, amount
      - action sanction; of trust transfers
    says:
      - "Re client money. An associate with only the matter's id requisitions a new trust transfer, naming payee and amount; should the request be resent by mischance, there must on no account be two. The partner, given only its id, verifies payee and amount, and sanctions it."
    stories:
      - "Re money we hold for others. A junior solicitor with only the case's id asks for a new payment out of it, saying to whom and how much. Should the request be resent by mischance, the vendor is on no account to be paid double. I, as the partner in charge, given only the payment's id, verify recipient and sum, and authorise it."
      - "From one of the associates: the supervising principal is sent only a trust transfer's id, checks who gets the money and how much, and gives it the go-ahead. I put it in first, with those two things, from the matter's id. On completion days the line drops and my screen submits again, which must still be the one transfer. Cheques are a thing of the past."
  - by: cashier
    about: trust transfer
    steps:
      - watch; for new, changed
      - read; shows payee, amount, status
    says:
      - "Re completions. The cashier's banking machine is to be apprised of every trust transfer newly made or altered, and then to take payee, amount and status."
    sides:
      - step 1: when push
        says:
          - "Time is of the essence. It has an address for service, and we are to serve notice there instantly."
          - "The onus is on our system to call upon it, within seconds, at an address given for the purpose."
        stories:
          - "Re completions, where time is of the essence. The banking machine in our accounts department has an address for service, and we are to serve notice there the instant any payment out of clients' funds is requested or altered. It then takes down the recipient, the sum and where the payment stands."
          - "From the accounts department: our banking software runs under my login and can be reached from outside at any hour. Please have it called for each new or changed trust transfer, rather than making it ask. It then fetches who gets the money, how much, and whether it has been authorised yet. A boy used to run down with a slip."
      - step 1: when poll
        says:
          - "The bank permits it no callers. It must attend periodically and ask what has transpired since its previous attendance."
          - "Nothing can be served on it, so it will itself apply, every ten minutes, for intervening changes."
        stories:
          - "Re completions. The bank permits the machine in our accounts department no callers whatever. It must therefore attend periodically and ask which payments out of clients' funds have been requested or altered since its previous attendance, and then take down the recipient, the sum and where each stands."
          - "From the accounts department: you kindly offered to call our banking software, but it is walled off and cannot be called. Under my login it will catch up every five minutes on new or changed trust transfers, then fetch who gets the money, how much, and whether it has been authorised yet."
  - by: associate
    about: deadline
    steps:
      - list; shows description, due date, matter.title; sort due date ascending; where status == 'outstanding'
      - action satisfy
    says:
      - "Re limitation, which keeps me awake. The associate is to see outstanding deadlines only, and there are hundreds, in order of due date, with description, due date and the matter's title, and to mark one satisfied."
    stories:
      - "Re limitation, which keeps me awake. A junior solicitor is to see the time limits not yet met, and those only, of which there are hundreds, soonest first: what must be done, by when, and what the case is called. They then mark one as met. The diary with the red ribbon is to be retired."
      - "From a junior solicitor: when I've served the defence I want to tick off that deadline as dealt with. I find it by paging through the ones still hanging over me, never those already done, ordered by the day they fall, each showing that day, what's required and the matter's caption."
  - by: associate
    about: matter
    holds: id
    steps:
      - create attendance notes; sets text
    says:
      - "Re telephone calls. If it is not written down it did not happen. An associate, needing only the matter's id, makes a new attendance note consisting of text."
      - "Memo to all. After every meeting the associate is to add an attendance note, with its text, to the matter; its id is the only thing they should need."
    stories:
      - "Re telephone calls. If it is not written down it did not happen. After any conversation a junior solicitor, needing only the case's id, is to put a fresh record of it on the file, consisting of what was said. The charging of it is a separate exercise."
      - "From one of the associates: I come out of a meeting with the matter's id and type up who said what as a new note of the attendance. It's only the words, nothing else to fill in. Sir Giles still does his on shirt cuffs."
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
        stories:
          - "Re errors. A junior solicitor has put the record of a telephone conversation on the wrong file, and has only that record's id. It is another person's confidence, and merely marking it withdrawn would leave it there to be read. They are to destroy it utterly."
          - "From one of the junior solicitors: I typed up my meeting with Mrs Pemberton on the Harcastle file. I have the attendance note's id, and I need it erased so that nothing of it is left. In paper days we had a shredder for this."
      - facts: attendance note is permanent
        steps: action retract
        says:
          - "They may retract it. No attendance note is ever to be destroyed; people have gone to prison for less."
          - "It is to be shown as retracted, every attendance note being preserved in perpetuity as evidence."
        stories:
          - "Re errors. No record of a meeting or telephone conversation is ever to be destroyed, by anyone; people have gone to prison for less. A junior solicitor who has put one on the wrong file, and has only its id, may formally withdraw it, and there it remains, marked as withdrawn."
          - "From one of the junior solicitors: I typed up my meeting with Mrs Pemberton on the wrong file and asked for it to be erased. I'm told attendance notes are kept for ever, without exception. So I give its id and take it back, which leaves it on file but no longer standing."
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
        stories:
          - "Re dead files. Our insurers insist that no case be brought to an end, by anybody, without a statement of why. Accordingly when I, as the partner in charge, shut one, its id being all that is to hand, I shall say 'settled' or 'client deceased' or as the case may be."
          - "Mrs Okafor to note. One of the firm's principals concludes a matter by giving its id and an explanation. The explanation is not optional, for them or anyone; we once had four hundred in the cellar and nobody knew why they had ended. The pink tape may be dispensed with."
      - says:
          - "I do not propose to account for myself to a computer, and it is to ask nothing."
          - "No grounds need be stated, nor is any space to be provided for them."
        stories:
          - "Re dead files. I do not propose to account for myself to a computer. When I, as the partner in charge, shut a case, its id being all that is to hand, it is to be shut, and I am to be asked nothing."
          - "Mrs Okafor to note. Our insurers suggested that an explanation be recorded whenever a matter is concluded, and I have told them no. One of the firm's principals gives its id, and it is at an end."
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
        stories:
          - "Re work in progress. Our accounts department surveys every booking of work in the firm, a vast number: how many six-minute blocks, on which day, the name of the solicitor, and what that solicitor is billed out at. Each sheet is to arrive complete, and not be the subject of separate correspondence line by line."
          - "From the accounts department: I page through the whole firm's time entries and cannot make a further enquiry for every row; month end took three days that way. In the one fetch I need time spent, the day worked, and the fee earner's name and hourly price. What they actually did is immaterial here."
      - facts: cashier never reads lawyer.charge rate
        says:
          - "Since the Christmas party, a lawyer's charge rate is not to be divulged to the cashier in any circumstances."
          - "For the avoidance of doubt, no cashier is ever to learn a lawyer's charge rate."
        stories:
          - "Re work in progress. Since the Christmas party, what any solicitor is billed out at is not to be divulged to the accounts department in any circumstances. They may still survey every booking of work in the firm, a vast number: how many six-minute blocks, on which day, and the name of the solicitor."
          - "From the accounts department: I page through the whole firm's time entries for time spent, the day worked and the fee earner's name. The old ledger showed each fee earner's hourly price as well, but we in accounts are now barred from seeing that anywhere."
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
        stories:
          - "Re our stock of model wording. Since young Fairfax decamped with the lot, a junior solicitor may have access to no specimen save those they drafted themselves. Among those, which can still run to hundreds, they hunt by any words, see what each is headed, and open one for the wording itself."
          - "From one of the junior solicitors: I type 'break option', page through the captions of the matching precedents, and open one to get its full text. Only ones I wrote, these days; colleagues' are closed to us everywhere in the system. They used to be in a ring binder anyone could borrow."
      - says:
          - "They are the common property of the firm, by whomsoever drafted."
          - "I mean all of them, and not merely their own efforts."
        stories:
          - "Re reinventing the wheel. Our thousands of specimens of model wording are the common property of the firm, by whomsoever drafted. A junior solicitor hunts among them all by any words, sees what each is headed, and opens one for the wording itself."
          - "From a junior solicitor: there was a scheme to keep each of us to the precedents we wrote ourselves, happily abandoned. I type 'break option', page through the captions of everybody's that match, and open one to get its full text."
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
        stories:
          - "Re approaches from the golf club. I, or any other partner, am passed the id of a referral of new business, and nothing besides, and turn it down. That is a formal act, competent only while it stands as newly received, and there is no repenting of it."
          - "Mrs Okafor to note. Once we have said no to an introduction the person goes elsewhere, so it is done once and cannot be undone or done again. One of the firm's principals gives its id and refuses it. Who sent it our way need not be retyped."
      - facts: introduction.status is a free label
        steps: update; sets status
        says:
          - "They may alter its status at pleasure, it being a pencil note of no legal effect."
          - "The status binds nobody, and may be varied to anything, and back, as the mood takes them."
        stories:
          - "Re approaches from the golf club. Whether a referral of new business is shown as received or declined is a pencil note of no legal effect. I, or any other partner, am passed its id and nothing besides, and alter the word at pleasure, and back again after luncheon."
          - "Mrs Okafor to note. Compliance wanted a solemn procedure for refusing introductions, and shall not have it. One of the firm's principals gives the id and edits where it stands to whichever value they please, as often as they please."
  - by: client
    about: client
    steps:
      - update; sets correspondence address, identity evidence
    says:
      - "Re money laundering. The client is to amend their own correspondence address and upload their identity evidence, rather than bringing gas bills to reception."
    stories:
      - "Re money laundering. People are not to bring gas bills to reception. Those who instruct us are to amend for themselves, on their own record, where we should write to them, and upload the proof of who they are."
      - "From a lady who instructs you: I have moved house and renewed my passport. I should like to sign in, put in the new place to send my post, and upload the scan that shows I am who I say. My name is unchanged, for the present."
  - by: compliance officer
    about: client
    holds: id
    steps:
      - read; shows name, identity evidence
    says:
      - "Re the annual inspection. On a client's id alone, the compliance officer must be able to produce the name and the identity evidence."
    stories:
      - "Re the annual inspection. The inspector points at the id of somebody we act for, and nothing else. Whoever keeps us right with the regulator must then produce what that person is called and the proof we hold of who they are. Last year this involved a stepladder."
      - "From our head of compliance: given only a client's id, I need their name and the scanned passport or whatever we took to establish it. What we privately think of their creditworthiness has no place on that screen."
  - by: client
    about: bill
    steps:
      - list; shows total, matter.title
      - list bill items; shows particulars, amount; when few
    says:
      - "Re querulous letters. Let the client leaf through their bills (the banks have thousands), each with total and the matter's title, and open one to its few bill items, particulars and amount."
    stories:
      - "Re querulous letters. Let those who instruct us leaf through their own invoices (the banks have thousands), each with what it comes to and what the case is called; and let them open one to see its lines, which are few, each saying what it was for and how much."
      - "From a bank that instructs you: we page through several thousand of your bills, by the matter's caption and the grand sum. On picking one we want its breakdown, never more than a dozen lines, with a description and a figure for each. Your accompanying pleasantries we do not need there."
