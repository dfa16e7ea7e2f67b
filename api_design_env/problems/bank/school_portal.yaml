version: 3
world: school_portal
revision: 1
split: train
brief:
  - "Larkfield School asked families and staff what its new online portal should do. These passages are from the letters that came back."
  - "Dear developers, I enclose extracts of letters from our parents and teachers about the Larkfield portal. Do please oblige them. Yours, the Head."
model:
  pupil:
    fields:
      name: required
      roll number: unique, server
      allergies: string
      welfare notes: label safeguarding
  parent:
    fields:
      name: required
      daytime phone: string
  guardianship:
    fields:
      parent: link, required
      pupil: link, required
  teacher:
    fields:
      name: required
  course:
    fields:
      teacher: link, required
      title: required
  enrolment:
    fields:
      course: link, required
      pupil: link, required
  homework:
    plural: homeworks
    fields:
      course: link, required
      instructions: required
      due date: date, required
    transitions:
      withdraw: assigned -> withdrawn
  submission:
    fields:
      homework: link, required
      pupil: link, required
      answer: required
      scan: binary, bulky
      mark: integer
    transitions:
      return: handed -> returned
  absence:
    permanent: true
    fields:
      pupil: link, required
      day: date, required
      explanation: string
    transitions:
      authorise: notified -> authorised
      disallow: notified -> disallowed
  report card:
    fields:
      pupil: link, required
      comment: required
      attainment: emerging|secure|excelling
      released: boolean
  dinner payment:
    permanent: true
    fields:
      pupil: link, required
      amount: money, required
      paid time: datetime, server
  outing:
    fields:
      destination: required
      cost: money, required
      letter code: unique, server
  consent:
    fields:
      outing: link, required
      pupil: link, required
      emergency contact: required
  transcript:
    fields:
      pupil: link, required
      school year: required
      average mark: number, server
  pickup pass:
    fields:
      gate word: unique, server
      collector name: required
      valid day: date
  notice:
    fields:
      headline: required
      audience: infants|juniors|everyone
      public: boolean
  lost item:
    fields:
      description: required
    transitions:
      donate: unclaimed -> donated
roles:
  parent:
    rules:
      reads pupil if guardianships.parent_id == me; reads absence, submission, dinner payment, consent, transcript via pupil: "I trust a parent will see only pupils of whom they have guardianship, and those children's absences, submissions, dinner payments, consents and transcripts."
      reads report card if released == true and pupil.guardianships.parent_id == me: "A report card should reach us only once released, and only for a pupil in our guardianship."
      reads parent if id == me: "I should not like any other parent to see my record."
      never reads safeguarding: "Safeguarding fields are, I understand, never for parents."
      never writes absence.authorise, absence.disallow, submission, report card: "Naturally we cannot authorise or disallow an absence, or meddle with a submission or report card."
  pupil:
    rules:
      reads submission if pupil_id == me; reads pupil if id == me: "Each child must be kept to their own pupil record and submissions, or they will copy."
      reads homework if course.enrolments.pupil_id == me: "They should see homework only for courses in which they have an enrolment."
      never reads safeguarding: "Nor may children read safeguarding fields."
      never writes submission.mark, submission.return, homework: "Kindly ensure they cannot set a submission's mark, return it, or alter the homework."
  teacher:
    rules:
      writes homework if course.teacher_id == me: "We ask that homework be set or changed only by the teacher of its course."
      reads submission if homework.course.teacher_id == me: "A teacher need see a submission only if its homework is for a course they teach."
  secretary:
    rules:
      never reads safeguarding: "The office is not to read safeguarding fields."
  neighbour:
    anonymous: true
    rules:
      reads notice if public == true: "Those outside the school may read a notice only if it is marked public."
      never reads pupil, parent, absence, submission, report card, consent: "They must learn nothing of any pupil, parent, absence, submission, report card or consent."
journeys:
  - by: parent
    about: pupil
    steps:
      - list; shows name; when few
      - list report cards; shows comment, attainment; when few
    says:
      - "Dear Mrs Adeyemi, as a parent of three I should like to see my pupils by name, choose one, and read the comment and attainment on each of their report cards, of which there are only ever a few."
  - by: parent
    about: pupil
    holds: id
    steps:
      - create absences; sets day, explanation
      - by secretary; holds absences.id; read absences; shows day, explanation, pupil.name
      - action authorise; of absences
    says:
      - "The sick line is forever engaged. Might a parent, with the pupil's id, send in an absence giving the day and an explanation? The secretary, on receiving the absence's id, could read those with the pupil's name and authorise it."
  - by: secretary
    about: absence
    holds: id
    steps:
      - action disallow
    says:
      - "Skiing season is upon us, and as secretary I must be able to disallow an absence when I have its id."
    sides:
      - facts: absence.disallow needs a reason
        says:
          - "Since a fine may follow, none of us should manage it without stating a reason."
          - "The governors insist upon a reason each and every time."
      - says:
          - "The policy speaks for itself, and I do not wish to be asked why."
          - "Please spare me any box for justifying myself."
  - by: parent
    about: dinner payment
    holds: pupil.id
    steps:
      - create; sets pupil, amount
    says:
      - "Coins do not survive my son's pockets. A parent who has the pupil's id ought to be able to make a dinner payment of any amount for that pupil."
    sides:
      - step 1: when retried
        says:
          - "Last term the page froze, tried again by itself, and took forty pounds twice. I hope that will be impossible."
          - "Our cottage broadband often makes things send a second time, and I can only afford to be charged the first."
      - step 1: when no_retry_key
        says:
          - "I am told the bank discards repeats, and my elderly telephone cannot add a special one-use number, so please do not require it."
          - "The caterer already ignores accidental copies, and the machine in the foyer has no means of numbering each try."
  - by: parent
    about: dinner payment
    steps:
      - list; shows amount, paid time, pupil.name
    says:
      - "I am a parent who likes to keep accounts, and would be grateful for all our dinner payments, with amount, paid time and the pupil's name."
    sides:
      - step 1: when feed
        says:
          - "My husband is often adding more as I work my way down, and I must not count one twice or miss one."
          - "One long roll suits me, provided that new arrivals do not make me lose my place."
      - step 1: when pages
        says:
          - "After nine years there are a great many, so do tell me how many, and let me turn to whichever page I please."
          - "I tick them off a numbered page at a time, resuming at, say, the eleventh, and like to know the total."
  - by: parent
    about: outing
    holds: letter code, consents.pupil.id
    steps:
      - read; shows destination, cost
      - create consents; sets pupil, emergency contact
    says:
      - "I found the slip in the wash. With just the letter code and my pupil's id, could a parent see the outing's destination and cost, then give a consent for that pupil with an emergency contact?"
  - by: parent
    about: pupil
    holds: roll number
    steps:
      - read; shows name, allergies
    says:
      - "A parent with only the roll number to hand should be able to check the pupil's name and allergies."
    sides:
      - step 1: when conceals
        says:
          - "We have moved to escape someone. He must not be able to tell, by trying numbers, a child who attends from one who does not."
          - "For another family's child, I beg you to answer just as though there were no such child."
      - step 1: when tells_forbidden
        says:
          - "As a stepfather not yet on the books, I was alarmed to read that she did not exist. Do distinguish 'not permitted' from 'not found'."
          - "It would be a kindness to say whether the number is wrong or merely not ours to see."
  - by: parent
    about: pupil
    holds: id
    steps:
      - update; sets allergies
    says:
      - "Amara has reacted to sesame. Please let a parent, using the pupil's id, amend the allergies."
    sides:
      - step 1: when contended
        says:
          - "Her father and I live apart and both edit this. If one of us is working from an old version, it must not be accepted."
          - "I dread someone with yesterday's page still open saving over my warning; do stop them."
      - step 1: when never_reads
        says:
          - "I do it through the clinic's app, which can pass things to school but cannot look at what you hold."
          - "Her medical bracelet service sends it for me, and is quite unable to consult your records first."
  - by: parent
    about: absence
    steps:
      - watch
      - read; shows day, pupil.name
    says:
      - "Tom walks in alone. As his parent I want my home assistant to know of any new absence, and then find its day and the pupil's name."
    sides:
      - step 1: when push
        says:
          - "It has an internet address of its own, and I would ask you to call it that very moment."
          - "Half an hour's delay would be agony, so please send word directly; it is always listening for you."
      - step 1: when poll
        says:
          - "My brother, who set it up, says nothing outside can reach it, and it must enquire now and then for news."
          - "It cannot be rung up, as it were, but will gladly ask you every few minutes what has happened since."
  - by: parent
    about: transcript
    holds: pupil.id
    steps:
      - create; sets pupil, school year; shows average mark
    says:
      - "We are emigrating. Could a parent with the pupil's id have a new transcript drawn up for that pupil and a given school year, to learn the average mark?"
    sides:
      - step 1: when later
        then: read; shows average mark
        says:
          - "I gather the county's computer needs most of an afternoon, and I am content to call back for it."
          - "I appreciate it takes some hours, and will look in the next morning."
      - step 1: when at_once
        says:
          - "I shall be sitting at the consulate, and need it in the answer I get there."
          - "It is simple arithmetic, and I expect it straight away rather than on a second visit."
  - by: teacher
    about: course
    holds: id
    steps:
      - create homeworks; sets instructions, due date
      - by pupil; holds homeworks.id; read homeworks; shows instructions, due date
      - create homeworks.submissions; sets answer
    says:
      - "Dear Head, as a teacher I would like to take my course's id and set a homework, with instructions and a due date. A pupil given the homework's id would read both and hand in a submission with their answer."
  - by: pupil
    about: submission
    holds: id
    steps:
      - update; sets scan
      - by teacher; holds id; read; shows answer, scan
      - update; sets mark
      - by parent; holds id; read; shows mark
    says:
      - "Geometry cannot be typed. Let the pupil upload a scan to their submission by its id; the teacher, with that id, look at the answer and scan and enter a mark; and the parent, sent the id as well, see the mark."
  - by: pupil
    about: homework
    steps:
      - list; shows instructions, due date, course.title; sort due date
    says:
      - "My daughter swears she has none. Every pupil should have the year's long list of their homework, arranged by due date, with that date, the instructions and the course's title."
  - by: teacher
    about: homework
    holds: id
    says:
      - "I confess I set Year 4 the wrong chapter. A teacher with the id of their homework needs a remedy."
    sides:
      - steps: delete
        says:
          - "I should like to delete it and have no evidence survive."
          - "It included the answers, so it must be rubbed out completely."
      - facts: homework is permanent
        steps: action withdraw
        says:
          - "I would withdraw it, as the inspectors expect every homework ever set to be preserved."
          - "Let it be withdrawn; I know we are never permitted to destroy any."
  - by: teacher
    about: homework
    holds: id
    steps:
      - list submissions; shows mark, pupil.name; when few
      - action return; of submissions
    says:
      - "On Sunday nights a teacher, from the homework's id, looks over its submissions (thirty at most) for the mark and pupil's name, and wishes to return a pile of them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Children compare, so if one cannot go back, I would sooner none did."
          - "They must go back all together or stay with me all together."
      - step 2: when one_by_one
        says:
          - "Should one misbehave, do send the others and give me its name."
          - "I see no sense in the class waiting on a single hiccup, so long as I hear whose it was."
  - by: teacher
    about: report card
    holds: pupil.id
    steps:
      - create; sets pupil, comment, attainment
      - by secretary; holds id; update; sets released
      - by parent; holds id; read; shows comment, attainment
    says:
      - "Each July a teacher, having a pupil's id, writes that pupil a report card with comment and attainment. The secretary, given the card's id, sets it as released, and the parent then uses that id to read the comment and attainment."
  - by: teacher
    about: absence
    steps:
      - list; shows day, pupil.name; filters day range
    says:
      - "To spot patterns, a teacher would value the absences, numerous as they are, from one day to another, with the day and the pupil's name."
    sides:
      - facts: teacher reads absence if pupil.enrolments.course.teacher_id == me
        says:
          - "Families are entitled to privacy: we should never see an absence unless the pupil has an enrolment in a course we teach."
          - "I feel strongly that absences of pupils not enrolled on one's own courses should be shut to a teacher altogether."
      - says:
          - "Siblings are often off together, so I mean the whole school's."
          - "As we all take cover lessons, please do not limit it to those I teach."
  - by: secretary
    about: pupil
    holds: id
    says:
      - "At the medical room, the secretary and the teacher on duty each have just the pupil's id."
    sides:
      - by: secretary, teacher
        steps: read; shows name, allergies
        says:
          - "We both need the name and allergies, and one page would serve the two of us."
          - "Either may be holding the adrenaline pen, so show name and allergies to us equally."
      - facts: secretary never reads pupil.allergies
        steps:
          - read; shows name
          - by teacher; holds id; read; shows name, allergies
        says:
          - "The teacher needs name and allergies; the secretary only the name, the office being forbidden ever to see allergies."
          - "Both should have the name. Allergies are for the teacher, and must at all times be kept from the secretary."
  - by: teacher
    about: pickup pass
    holds: gate word
    steps:
      - read; shows collector name, valid day
    says:
      - "At home time a stranger offers the teacher a gate word and nothing else. We need the pickup pass's collector name and valid day."
    sides:
      - step 1: when bookmark
        says:
          - "We check faces too, so the word is no secret, and a link containing it that I could keep would be lovely."
          - "I should like to save that page, word and all, for the regular childminders."
      - facts: pickup pass.gate word is secret
        says:
          - "Whoever knows the word may take a child, so it is a secret, and must not linger in the shared tablet's history."
          - "I cannot stress enough that it is a password and must be handled as one."
  - by: secretary
    about: lost item
    holds: id
    says:
      - "The jumper mountain grows. The secretary has the id of a lost item from its luggage label."
    sides:
      - steps: action donate
        says:
          - "I need to donate it in due form, which is final and allowed only while it is unclaimed."
          - "There is a proper procedure by which I donate it, and no going back."
      - facts: lost item.status is a free label
        steps: update; sets status
        says:
          - "I merely want to change its status as I please; it only says which box I put it in."
          - "Its status is a jotting of mine, to be altered to anything without ceremony."
  - by: neighbour
    about: notice
    steps:
      - list; shows headline; filters audience; search
    says:
      - "Sir, I live opposite and have no login. A neighbour ought to be able to search your innumerable notices for a word such as 'fireworks', restrict them to one audience, and see each headline."
  - by: parent
    about: parent
    steps:
      - update; sets daytime phone
    says:
      - "I have changed jobs and you keep ringing my old desk. May a parent please correct their own daytime phone?"
  - by: secretary
    about: outing
    holds: id
    steps:
      - list consents; shows emergency contact, pupil.name
    says:
      - "Before the coaches leave, the secretary, with the outing's id, must go through its consents, up to six hundred, for the emergency contact and the pupil's name."
  - by: secretary
    about: course
    holds: teacher.id, enrolments.pupil.id
    steps:
      - create; sets teacher, title; with enrolments (pupil)
    says:
      - "In September the secretary has the ids of a teacher and of the pupils, and would dearly like to create the course, with its teacher, its title and an enrolment for each pupil, at one stroke."
