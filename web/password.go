package web

import (
	"errors"
	"net/http"

	"recess/internal/names"
	"recess/web/accounts"
)

type linkForm struct {
	Username string
	IsReset  bool
}

// linkPage is the form to which an /account link leads. Opening the page does not use the link up.
func (s *site) linkPage(v *Visit) error {
	account, err := s.Accounts.AccountForLink(v.Context(), v.PathValue("id"))
	if err != nil {
		return err
	}
	return v.Render("link", linkForm{Username: account.Username, IsReset: account.Username != ""})
}

func (s *site) useLink(v *Visit) error {
	link := v.PathValue("id")
	account, err := s.Accounts.AccountForLink(v.Context(), link)
	if err != nil {
		return err
	}
	token, err := s.Accounts.UseLink(v.Context(), link, v.Field("username"), v.Field("password"))
	if err != nil {
		form := linkForm{Username: names.OneLine(v.Field("username")), IsReset: account.Username != ""}
		return v.RenderRefused(err, "link", form)
	}
	return s.replaceLogin(v, token, "/")
}

type passwordForm struct{ Changed bool }

func (s *site) passwordPage(v *Visit) error {
	return v.Render("password", passwordForm{Changed: v.r.Form.Has("changed")})
}

func (s *site) changePassword(v *Visit) error {
	oldPassword, newPassword := v.Field("current"), v.Field("password")
	token, err := s.Accounts.ChangePassword(v.Context(), v.Account, oldPassword, newPassword, s.browserOf(v))
	if errors.Is(err, accounts.ErrWrongPassword) {
		err = refusalError{status: http.StatusForbidden, text: "The current password is wrong."}
	}
	if err != nil {
		return v.RenderRefused(err, "password", passwordForm{})
	}
	return s.replaceLogin(v, token, "/password?changed")
}
