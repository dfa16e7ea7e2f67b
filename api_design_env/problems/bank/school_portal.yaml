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
      withdraw: assigned -> withdrawn, hides it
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
    stories:
      - "Dear Mrs Adeyemi, I have three at Larkfield, and no family has many more. I should like to see what each of my children is called, choose one, and read their end-of-year reports, of which there are only ever six or seven: what the teacher wrote, and the level reached. The brown envelopes never got home."
      - "Whether Isla is emerging, secure or excelling, and the written remarks that go with it, are what her grandparents ask me for. As her mother I would pick her by name from my own two, then have all her school reports on one sheet; at one a year they could hardly overflow it."
  - by: parent
    about: pupil
    holds: id
    steps:
      - create absences; sets day, explanation
      - by secretary; holds absences.id; read absences; shows day, explanation, pupil.name
      - action authorise; of absences
    says:
      - "The sick line is forever engaged. Might a parent, with the pupil's id, send in an absence giving the day and an explanation? The secretary, on receiving the absence's id, could read those with the pupil's name and authorise it."
    stories:
      - "The sick line is forever engaged. Might a father, with his child's id, tell you that she will be off, giving the date and what is the matter? Whoever runs the school office, sent only the id of that message, could read both, see what the child is called, and approve the time off."
      - "In the office I should receive just the id of an absence, see whose it is by name, the date and the family's account of why, and mark it as permitted. The mother or father would have entered that date and account themselves, starting from the child's id. Notes on the backs of envelopes will not be missed."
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
        stories:
          - "Skiing season is upon us. I run the school office, and when I have the id of a child's notified time off I must be able to refuse it. Since a fine may follow, nobody should ever manage that without setting down their grounds. The fine itself is the council's affair."
          - "We were told that Oliver's day away had been turned down, and no one could say why. Pray make an explanation compulsory with every such refusal. The lady in the office would give the absence's id and her explanation, and only then would it stand as not permitted."
      - says:
          - "The policy speaks for itself, and I do not wish to be asked why."
          - "Please spare me any box for justifying myself."
        stories:
          - "Skiing season is upon us. I run the school office, and when I have the id of a child's notified time off I must be able to refuse it. The policy speaks for itself, and I do not wish to be asked for my grounds."
          - "A governor proposed that every refusal carry a written justification, and the Head has declined, there being sixty a week. The lady in the office will give the absence's id, nothing further, and it will stand as not permitted."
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
        stories:
          - "Last term the screen froze, tried again by itself, and took forty pounds from me two times over. I hope that will be impossible. Coins do not survive my son's pockets, so I still wish, with his id, to put money towards his school lunches, saying that it is for him and how much."
          - "Our broadband comes and goes, and my tablet resends whatever it thinks was lost; I should like to be charged for what I meant and no more. I am Freya's mother, I have her id, and I want to pay a sum of my choosing for her dinners. The menu I have already, on the fridge."
      - step 1: when no_retry_key
        says:
          - "I am told the bank discards repeats, and my elderly telephone cannot add a special one-use number, so please do not require it."
          - "The caterer already ignores accidental copies, and the machine in the foyer has no means of numbering each try."
        stories:
          - "My elderly telephone cannot add a special one-use number to what it sends, so please do not require one; I am told the bank discards repeats in any case. Coins do not survive my son's pockets, and I wish, with his id, to put money towards his school lunches, saying that it is for him and how much."
          - "I am Freya's mother, I have her id, and I want to pay a sum of my choosing for her dinners. Our budgeting program can send the child and the sum, but has no means of stamping each attempt as distinct, and must not be turned away for it. Should it ever pay again, she will eat the credit."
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
        stories:
          - "I like to keep accounts, and would be grateful for all the lunch money we have ever sent for our children: how much, when it went through, and which child by name. My husband is often paying in more as I work my way down, and I must neither count one over again nor miss one."
          - "With five children, something is paid for dinners from this house almost hourly, and at the bank's site each new line shoves the others along until I lose my place. Please do better. A mother reading down the years of such payments wants the sum, the moment of paying and the child's name."
      - step 1: when pages
        says:
          - "After nine years there are a great many, so do tell me how many, and let me turn to whichever page I please."
          - "I tick them off a numbered page at a time, resuming at, say, the eleventh, and like to know the total."
        stories:
          - "I like to keep accounts, and would be grateful for all the lunch money we have ever sent for our children: how much, when it went through, and which child by name. After nine years there is a great deal, so do tell me how many entries, and let me turn directly to the fifteenth sheet if I please."
          - "I check one numbered sheet each evening against my bank book, and like to begin at 'sheet 6 of 22' without passing the first five. A mother reading the years of payments for dinners wants the sum, the moment of paying and the child's name. What they ate is beside the point."
  - by: parent
    about: outing
    holds: letter code, consents.pupil.id
    steps:
      - read; shows destination, cost
      - create consents; sets pupil, emergency contact
    says:
      - "I found the slip in the wash. With just the letter code and my pupil's id, could a parent see the outing's destination and cost, then give a consent for that pupil with an emergency contact?"
    stories:
      - "I found the slip in the wash, and only the code printed on it survives. With that and my daughter's id, could I see where the school trip is going and what it comes to, and then give my permission for her, with someone to ring if things go wrong? Packed lunches I can manage."
      - "Signing for the museum visit should be simple for a father: I say which child may go and whom to telephone in a crisis. Beforehand I should want to read the place and the price. I shall have nothing to hand but Sam's id and the code from the letter about the excursion."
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
        stories:
          - "We have moved to escape someone, who has a login here as another child's father. He must not be able to tell, by trying numbers, a child who attends from one who does not. For my own daughter I should like, with only her number on the school roll, to check what you have her called and what she reacts to."
          - "A mother with just the roll number ought to see her child's name and the foods that make him ill. If she mistypes and hits on another family's child, the answer should be word for word what she would get for a number never issued; the old system said 'not your child', which was saying too much."
      - step 1: when tells_forbidden
        says:
          - "As a stepfather not yet on the books, I was alarmed to read that she did not exist. Do distinguish 'not permitted' from 'not found'."
          - "It would be a kindness to say whether the number is wrong or merely not ours to see."
        stories:
          - "As a stepfather not yet on the books, I was alarmed to read that she did not exist. Do say 'not permitted' when that is the trouble, and keep 'not found' for when it is so. Her mother, with only the child's number on the school roll, should be able to check what you have her called and what she reacts to."
          - "A mother with just the roll number ought to see her child's name and the foods that make him ill. If she hits on another family's child she should be told it is not hers to see, and if the number was never issued, told that instead; one means ringing the school and the other finding her spectacles."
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
        stories:
          - "Amara has come out in hives after sesame. Her father and I live apart and both keep up the list of what she reacts to, each using her id. In March he saved from a screen opened the day before, and my entry about eggs vanished. Such a save must be turned away."
          - "If the school has altered my son's record since I brought it up on my screen, I would far rather be stopped than blot out their change unawares. With that proviso, please let a mother, having the child's id, amend his allergies. His inhaler I have discussed with the nurse."
      - step 1: when never_reads
        says:
          - "I do it through the clinic's app, which can pass things to school but cannot look at what you hold."
          - "Her medical bracelet service sends it for me, and is quite unable to consult your records first."
        stories:
          - "Amara has come out in hives after sesame. I keep the list of what she reacts to in the clinic's app, which signs in as me, her mother, and knows her id. It can pass the new list to school but cannot look at what you hold, and I trust you will accept it so."
          - "The hospital gave us a little device that sends and never receives. Acting for me as his father, with my son's id, it should replace his allergies with the latest, without first consulting his record. Whatever was there before may safely go."
  - by: parent
    about: absence
    steps:
      - watch; for new
      - read; shows day, pupil.name
    says:
      - "Tom walks in alone. As his parent I want my home assistant to know of any new absence, and then find its day and the pupil's name."
    sides:
      - step 1: when push
        says:
          - "It has an internet address of its own, and I would ask you to call it that very moment."
          - "Half an hour's delay would be agony, so please send word directly; it is always listening for you."
        stories:
          - "Tom walks in alone. My home assistant, signed in as his mother, has an internet address of its own, and I would ask you to call it the very moment he is recorded as off school. It would then look that entry up for the date and which child, by name."
          - "A truant can get a long way by lunchtime, so it will not do for our family computer to enquire now and then. Let a father leave its address with you and have it told of each new absence as it is entered, whereupon it fetches the date and the child's name. The excuse can wait until I see him."
      - step 1: when poll
        says:
          - "My brother, who set it up, says nothing outside can reach it, and it must enquire now and then for news."
          - "It cannot be rung up, as it were, but will gladly ask you every few minutes what has happened since."
        stories:
          - "Tom walks in alone. My brother, who set up my home assistant, says nothing outside can call it. Signed in as Tom's mother, it must ask you each quarter-hour whether a child of mine has been recorded as off school since it last asked, and then look that entry up for the date and which child, by name."
          - "You kindly offered to notify our family computer, but it is switched off most of the day and has no address. Let it enquire when it wakes, on a father's behalf, for absences entered since its previous enquiry, and fetch for each the date and the child's name."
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
        stories:
          - "We are emigrating. Could I, with my daughter's id, have an official statement of her results drawn up, saying it is for her and for which academic year? It is her overall mean score that they want. I gather the county's computer needs most of an afternoon, and I am content to call back for it."
          - "Please do not keep me hanging on while the archives are searched, which I hear takes until next morning; a simple acknowledgement will do, and I shall look in again for what his marks average out at. I am a father, with my son's id, ordering a new transcript for him for 2023-24. No wax seal is needed."
      - step 1: when at_once
        says:
          - "I shall be sitting at the consulate, and need it in the answer I get there."
          - "It is simple arithmetic, and I expect it straight away rather than on a second visit."
        stories:
          - "We are emigrating. Could I, with my daughter's id, have an official statement of her results drawn up, saying it is for her and for which academic year? I shall be at the consulate window with a queue behind me, and need her overall mean score in the answer I get there."
          - "Now that the archives are no longer searched by hand, there can be no call for 'come back tomorrow'. A father with his son's id orders a new transcript for him for 2023-24, and the reply itself says what his marks average out at."
  - by: teacher
    about: course
    holds: id
    steps:
      - create homeworks; sets instructions, due date
      - by pupil; holds homeworks.id; read homeworks; shows instructions, due date
      - create homeworks.submissions; sets answer
    says:
      - "Dear Head, as a teacher I would like to take my course's id and set a homework, with instructions and a due date. A pupil given the homework's id would read both and hand in a submission with their answer."
    stories:
      - "Dear Head, I take Year 5 for French. With the id of that class I would like to set a piece of work to be done at home, saying what to do and when it must be in. A child given only that task's id would read both, and hand in what they have written in reply."
      - "My son copies things off the board wrongly. Better that he, signed in as himself, be given just the homework's id, see what is asked and the deadline, and send in his response. The member of staff would have entered those two things, starting from the id of the subject she teaches. The paper planners can then go."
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
    stories:
      - "Geometry cannot be typed. Let the child, with the id of the work she has handed in, attach a photograph of her page. I, who take the class, would be given that id, look at her typed response and the photograph, and enter a score. Her mother or father, sent the id as well, would then see the score."
      - "As a father I ask only to see what Ben got out of twenty, from the id of his submission. Before that, Ben will have used the same id to upload an image of his workings, and Mr Cole, from that id alone, will have read Ben's written reply and the image, and graded it as his teacher. Gold stars may stay on paper."
  - by: pupil
    about: homework
    steps:
      - list; shows instructions, due date, course.title; sort due date
    says:
      - "My daughter swears she has none. Every pupil should have the year's long list of their homework, arranged by due date, with that date, the instructions and the course's title."
    stories:
      - "My daughter swears she has none. Every child, on signing in, should have the year's long list of the work they have been set for home, arranged by when it must be in, with that date, what they are to do, and the name of the class it is for."
      - "Dear Miss, I am in Year 6 and we get hundreds of homeworks. Please can I see all mine with the soonest deadline at the top. Each should say the deadline, what I have to do, and what the subject is called. I do not need to see who set it, I can tell."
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
        stories:
          - "I confess I set my Year 4 class the wrong chapter to do at home. I have that task's id, and should like it to vanish with no evidence surviving. The inspectors, I am assured, take no interest in such slips."
          - "A homework entered by mistake is clutter, and marking it 'cancelled' merely confuses the children. Let the member of staff who set it, given its id, remove it from the portal outright and for good."
      - facts: homework is permanent
        steps: action withdraw
        says:
          - "I would withdraw it, as the inspectors expect every homework ever set to be preserved."
          - "Let it be withdrawn; I know we are never permitted to destroy any."
        stories:
          - "I confess I set my Year 4 class the wrong chapter to do at home. The inspectors expect every task ever set to be preserved, so none may be erased by anyone. I have its id, and should like to call it off, leaving it on file."
          - "Let the member of staff who set a homework, given its id, take it back, so that it no longer stands as assigned. It would remain in the records, as the governors have resolved that homework is never to be destroyed, following last year's dispute."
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
        stories:
          - "On Sunday nights, from the id of a task I set my class, I look over what has been handed in, thirty at most, for each score and the child's name. Then I give a pile of them back together. Children compare, so if one cannot go back, I would sooner none did."
          - "There were tears when half of 5B had their work back and half had not. When a member of staff hands back a batch, let it go entire or not go. She chooses it, starting from the homework's id, from a single class's worth of submissions, never above thirty, showing whose each is by name and the grade. Stickers are extra."
      - step 2: when one_by_one
        says:
          - "Should one misbehave, do send the others and give me its name."
          - "I see no sense in the class waiting on a single hiccup, so long as I hear whose it was."
        stories:
          - "On Sunday nights, from the id of a task I set my class, I look over what has been handed in, thirty at most, for each score and the child's name. Then I give a pile of them back. Should one misbehave, do send the others and tell me which it was."
          - "All of 5B once waited a week for their work because one piece would not go. When a member of staff hands back a batch, let each fare on its own, with word of how it fared. She chooses it, starting from the homework's id, from a class's worth of submissions, never above thirty, showing whose each is by name and the grade."
  - by: teacher
    about: report card
    holds: pupil.id
    steps:
      - create; sets pupil, comment, attainment
      - by secretary; holds id; update; sets released
      - by parent; holds id; read; shows comment, attainment
    says:
      - "Each July a teacher, having a pupil's id, writes that pupil a report card with comment and attainment. The secretary, given the card's id, sets it as released, and the parent then uses that id to read the comment and attainment."
    stories:
      - "Each July I, who take the class, start from a child's id and write that child's end-of-year report: my remarks and the level reached. The school office, given only the report's id, ticks it as ready for families to see. The mother or father then uses that id to read the remarks and the level."
      - "As Anya's mother I would be sent the id of her report, and read what was written of her and whether she is emerging, secure or excelling. Her teacher, having Anya's id, will have entered both in a new report for her, and the secretary, from its id, switched it to visible at home. The Head no longer signs each one."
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
        stories:
          - "Families are entitled to privacy: those of us who teach should never, anywhere in the portal, see a child's time off unless that child is on the register of a class we take. Within that, I would value the whole long record between two dates of my choosing, with the date missed and the child's name."
          - "To spot Monday-itis, a form tutor needs the absences from one date to another, hundreds in winter, giving the date and who it was by name. The union has agreed as a general rule that teaching staff see absences only of children enrolled in one of their own courses. The excuses are not needed on this screen."
      - says:
          - "Siblings are often off together, so I mean the whole school's."
          - "As we all take cover lessons, please do not limit it to those I teach."
        stories:
          - "Siblings are often off together, so those of us who teach need to see time off across the whole school, whoever's class the child is in. I would value the whole long record between two dates of my choosing, with the date missed and the child's name."
          - "To spot Monday-itis, a form tutor needs the absences from one date to another, hundreds in winter, giving the date and who it was by name. It was suggested that teaching staff be confined to children in their own courses, but we all cover for one another, and the idea was dropped."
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
        stories:
          - "At the medical room, the lady from the office and whichever of the teaching staff is on duty share one tablet and one program. Either has just the child's id, and both need the same two things: what the child is called, and what he or she reacts to."
          - "Please do not build us a screen each. I run the office and Mr Cole teaches, and the very same look-up should serve the two of us, from a child's id to the name and allergies. The accident book stays on paper."
      - facts: secretary never reads pupil.allergies
        steps:
          - read; shows name
          - by teacher; holds id; read; shows name, allergies
        says:
          - "The teacher needs name and allergies; the secretary only the name, the office being forbidden ever to see allergies."
          - "Both should have the name. Allergies are for the teacher, and must at all times be kept from the secretary."
        stories:
          - "At the medical room each of us has just the child's id. The lady from the office looks up only what the child is called, for the office is now forbidden ever to see what any child reacts to. Whichever of the teaching staff is on duty looks up both that and the name."
          - "Mr Cole, who teaches, needs a child's name and allergies from the id alone. I run the office, and with the same id need merely the name. The county has ruled that allergies are medical, and to be withheld from office staff throughout the portal. The accident book stays on paper."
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
        stories:
          - "At home time a stranger offers me, the class teacher, the agreed word and nothing else. From it I need who has been allowed to fetch the child, and on which date that holds. We check faces too, so the word needs no guarding, and a link containing it that I could keep would be lovely."
          - "The gate word is no more private than a raffle ticket, so do put it in a web address that staff teaching the last lesson can save on their telephones. With only that, it should open the permission to collect: the name of the adult, and the date it is good for. Car registrations we gave up."
      - facts: pickup pass.gate word is secret
        says:
          - "Whoever knows the word may take a child, so it is a secret, and must not linger in the shared tablet's history."
          - "I cannot stress enough that it is a password and must be handled as one."
        stories:
          - "At home time a stranger offers me, the class teacher, the agreed word and nothing else. Whoever knows such a word may take a child, so they must all be guarded closely, and never linger in a link or the shared tablet's history. From it I need who has been allowed to fetch the child, and on which date that holds."
          - "Staff teaching the last lesson type in a gate word, having nothing more, and see the permission to collect: the name of the adult, and the date it is good for. I work in computer security, and must insist these words be treated throughout as passwords, kept out of every web address."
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
        stories:
          - "The jumper mountain grows. In the office I have the id of each piece of lost property from its luggage label, and need to sign one over to the charity shop in due form. That is final, and allowed only while it still sits waiting for an owner."
          - "Once a stray coat has been given away to charity there is no undoing it, nor can it be given a second time, and the portal should hold us to that. The school secretary does the giving, from the coat's id alone. The PTA merely drives the van."
      - facts: lost item.status is a free label
        steps: update; sets status
        says:
          - "I merely want to change its status as I please; it only says which box I put it in."
          - "Its status is a jotting of mine, to be altered to anything without ceremony."
        stories:
          - "The jumper mountain grows. In the office I have the id of each piece of lost property from its luggage label, and merely want to note whether it is waiting for an owner or meant for charity. That only says which box I put it in, and I switch it back and forth as I please."
          - "No ceremony, please, over stray coats. A coat's status is a mere jotting, with no rules about what may follow what; 'donated' goes back to 'unclaimed' whenever a mother turns up. The school secretary sets it to either, from the coat's id alone."
  - by: neighbour
    about: notice
    steps:
      - list; shows headline; filters audience; search
    says:
      - "Sir, I live opposite and have no login. A neighbour ought to be able to search your innumerable notices for a word such as 'fireworks', restrict them to one audience, and see each headline."
    stories:
      - "Sir, I live opposite and have no login. I ought to be able to hunt through your innumerable announcements for a word such as 'fireworks', confine them to those meant for infants, juniors or everyone, and see the heading of each. The board by the gate is always steamed up."
      - "We are thinking of moving to the village and have no connection with Larkfield as yet. Might outsiders type a few words and get the titles of matching bulletins, from all the years of them, narrowed by which part of the school they were addressed to?"
  - by: parent
    about: parent
    steps:
      - update; sets daytime phone
    says:
      - "I have changed jobs and you keep ringing my old desk. May a parent please correct their own daytime phone?"
    stories:
      - "I have changed jobs and you keep ringing my old desk whenever Joe grazes a knee. May a mother please correct, on her own record, the number at which she can be reached in working hours? My surname is as it was."
      - "Three times I have filled in the yellow form, and still you telephone a shop that I sold in May. Do let fathers and mothers put right for themselves the number you hold for them during the school day."
  - by: secretary
    about: outing
    holds: id
    steps:
      - list consents; shows emergency contact, pupil.name
    says:
      - "Before the coaches leave, the secretary, with the outing's id, must go through its consents, up to six hundred, for the emergency contact and the pupil's name."
    stories:
      - "Before the coaches leave I sit in the office with the id of the school trip and go through the permissions that families have given for it, up to six hundred when everyone goes. From each I need the child's name and whom to ring if things go wrong. Who has paid is not my worry that morning."
      - "When the coach broke down at Whitby nobody could find our number. The secretary should be able, from the excursion's id, to work through all its hundreds of signed slips, seeing who each child is by name and the person to telephone in a crisis."
  - by: secretary
    about: course
    holds: teacher.id, enrolments.pupil.id
    steps:
      - create; sets teacher, title; with enrolments (pupil)
    says:
      - "In September the secretary has the ids of a teacher and of the pupils, and would dearly like to create the course, with its teacher, its title and an enrolment for each pupil, at one stroke."
    stories:
      - "In September the office has the id of a member of staff and the ids of the children, and I would dearly like to set up a new class at one stroke: who takes it, what it is called, and a place on its register for each child. Rooms are on the wall chart."
      - "Last autumn Year 3 Music existed for a week with nobody in it. Let the secretary, holding the teacher's id and those of the children, send the subject's name, who will teach it and every child to be signed up, together, so that it comes into being complete."
