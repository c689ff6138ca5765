"""What the front end is sent, words included. js/model.js describes the same shapes."""
