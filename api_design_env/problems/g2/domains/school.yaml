staff:
  office clerk: [child, guardian, absence, field trip, class]
  head teacher: [tutor, class, child, merit award, timetable build, absence]
  administrator: [class, tutor, timetable build, field trip, guardian, assignment]
  class teacher: [assignment, class, child, merit award, absence, field trip]
outsider:
  education inspector: [class, assignment, field trip]
device: {name: classroom sensor, resource: class, reports: [room temperature]}
resources:
  child:
    label: full name
    code: admission number
    flow: [applied, admit, admitted, enrol, enrolled]
    exit: [refuse, refused]
    edits: [year group, full name, home language, free meals]
    personal: [date of birth, allergies, free meals]
    bulky: birth certificate scan
  class:
    label: name
    code: name
    links: [tutor]
    adds: {room temperature: number, materials budget: money}
    choices: {subject: [english, maths, science, art]}
    flow: [planned, start, running, conclude, concluded]
    exit: [disband, disbanded]
    edits: [capacity, room number, room temperature, materials budget]
    commercial: [materials budget]
  tutor:
    label: full name
    code: staff number
    adds: {salary: money, home phone: string}
    choices: {department: [early years, infants, juniors]}
    flow: [applied, vet, vetted, appoint, appointed]
    exit: [reject, rejected]
    edits: [department, weekly hours, part time, salary]
    personal: [home phone]
    commercial: [salary]
    bulky: background check scan
  field trip:
    label: title
    code: trip number
    links: [class, tutor]
    flow: [proposed, authorise, authorised, book, booked]
    exit: [refuse, refused]
    edits: [departure date, destination, place limit, cost]
    commercial: [cost]
    bulky: risk assessment
  guardian:
    label: full name
    code: contact reference
    choices: {relationship: [parent, grandparent, foster carer, other]}
    flow: [registered, verify, verified, authorise, authorised]
    exit: [restrict, restricted]
    edits: [relationship, emergency contact, phone number, email address]
    personal: [phone number, email address]
  absence:
    label: slip number
    code: slip number
    links: [guardian]
    choices: {reason: [illness, appointment, family, holiday]}
    flow: [reported, review, reviewed, excuse, excused]
    exit: [escalate, escalated]
    edits: [start date, school days, remarks]
    personal: [remarks, doctor note]
    bulky: letter scan
  assignment:
    label: title
    code: worksheet number
    links: [tutor]
    flow: [drafted, publish, published, grade, graded]
    exit: [scrap, scrapped]
    edits: [due date, instructions, maximum mark]
    bulky: worksheet file
  merit award:
    label: reason
  timetable build:
    label: term name
    choices: {term name: [autumn, spring, summer]}
