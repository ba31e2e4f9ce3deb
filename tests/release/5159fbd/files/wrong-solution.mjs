console.log("999");
