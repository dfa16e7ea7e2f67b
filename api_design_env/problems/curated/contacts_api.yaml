version: 1
id: contacts_api
difficulty: easy
brief: >-
  The sales team keeps its address book in a spreadsheet, and we are replacing that with a service.
  Each contact has a name, an email, a phone and, where we know it, a company.
resources:
  contact:
    also: [person, people, address book entry]
    fields:
      name: {type: string, also: [full name, display name, first name, last name]}
      email: {type: string, also: [email address, mail]}
      phone: {type: string, also: [phone number, telephone, mobile, tel]}
      company: {type: string, also: [company name, organization, organisation, employer], optional: true}
constraints:
  - says: Salespeople find contacts by typing a few letters into a free-text search.
    needs: [{do: search, to: contact}]
  - says: Choosing a result opens that one contact in full.
    needs: [{do: read, to: contact}]
  - says: Anyone on the team can add a contact after meeting someone new.
    needs: [{do: create, to: contact}]
  - says: People change jobs and numbers, so a contact can be edited.
    needs: [{do: update, to: contact}]
  - says: When someone asks us to forget them, their contact is deleted.
    needs: [{do: delete, to: contact}]
