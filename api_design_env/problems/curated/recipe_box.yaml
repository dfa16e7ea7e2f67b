version: 1
id: recipe_box
difficulty: easy
brief: >-
  Home cooks have asked us for one place to keep the dishes that they make. A recipe has a title, a
  cuisine, a list of ingredients, the instructions as one piece of text, and the whole number of
  servings that it makes.
resources:
  recipe:
    also: [dish, meal]
    fields:
      title: {type: string, also: [name]}
      cuisine: {type: string, also: [cuisine type, category, style]}
      ingredients: {type: array, also: [ingredient list, items]}
      instructions: {type: string, also: [method, directions, steps]}
      servings: {type: integer, also: [serves, portions, yield, serving count]}
constraints:
  - says: A cook can add a recipe, and edit it after trying it a few times.
    needs: [{do: create, to: recipe}, {do: update, to: recipe}]
  - says: Cooks leaf through the list of recipes, either all of them or just one cuisine.
    needs: [{do: list, to: recipe, filters: [cuisine]}]
  - says: With half a cabbage to use up, they can search the recipes for any word.
    needs: [{do: search, to: recipe}]
  - says: At the stove, the app loads a single recipe and fills the screen with it.
    needs: [{do: read, to: recipe}]
  - says: A recipe that nobody liked can be deleted.
    needs: [{do: delete, to: recipe}]
